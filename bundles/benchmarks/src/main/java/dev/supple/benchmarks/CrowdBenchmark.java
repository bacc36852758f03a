package dev.supple.benchmarks;

import dev.supple.api.World;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Param;

/** What is done to thousands of things. Ten times as many should take ten times as long. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class CrowdBenchmark extends JobBenchmark {
    @Param
    CrowdJob job;

    @Param({"1000", "10000"})
    int count;

    @Override
    Job.Work prepare(World empty, Path files) throws IOException {
        return job.prepare(empty, count, files);
    }
}
