package dev.supple.benchmarks;

import dev.supple.api.World;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Param;

/** What is done now and then to one body, small and large. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class BodyBenchmark extends JobBenchmark {
    @Param
    BodyJob job;

    @Param({"1000", "30000"})
    int particles;

    @Override
    Job.Work prepare(World empty, Path files) throws IOException {
        return job.prepare(empty, particles, files);
    }
}
