package dev.supple.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks the numbers that options were given. */
public final class Ranges {
    private Ranges() {}

    /** Refuses, as bad input to a command, a value outside its bounds. */
    public static void require(CommandSpec command, String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(
                    command.commandLine(), option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
