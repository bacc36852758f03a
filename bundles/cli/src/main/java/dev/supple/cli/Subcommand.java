package dev.supple.cli;

import java.util.concurrent.Callable;

/**
 * A command that a bundle adds to the launcher: a class with picocli's {@code @Command}, published as a service under
 * this interface.
 *
 * <p>It returns the exit status, and prints through its {@code CommandLine}: results to {@code getOut()}, progress to
 * {@code getErr()}. To refuse bad input, it throws a {@code ParameterException} or a {@code SceneException}.
 */
public interface Subcommand extends Callable<Integer> {
    /** Exit status: the command did its job. */
    int DONE = 0;

    /** Exit status: the simulation or a check failed. */
    int FAILED = 1;

    /** Exit status: an argument or an input file is wrong. */
    int BAD_INPUT = 2;
}
