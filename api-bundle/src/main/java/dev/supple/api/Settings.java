package dev.supple.api;

import java.time.Duration;
import java.util.OptionalInt;

/** How a world steps. Immutable: start from {@link #DEFAULT}, and each method that takes a value returns a changed copy. */
public final class Settings {
    /** The most substeps, or iterations, that can be asked for. */
    public static final int MAX_EFFORT = 100_000;

    /** The engine picks the effort for each island from its state. */
    public static final Settings DEFAULT = new Settings();

    private OptionalInt substeps = OptionalInt.empty();
    private OptionalInt iterations = OptionalInt.empty();
    private double sleepSpeed = 0.01;
    private double sleepDelay = 1;
    private Duration providerTimeout = Duration.ofSeconds(5);

    private Settings() {}

    private Settings(Settings other) {
        substeps = other.substeps;
        iterations = other.iterations;
        sleepSpeed = other.sleepSpeed;
        sleepDelay = other.sleepDelay;
        providerTimeout = other.providerTimeout;
    }

    /** Returns the substeps of a step, if they are fixed. */
    public OptionalInt substeps() {
        return substeps;
    }

    /** Fixes the substeps of a step. More make stiff bodies converge, at a cost in proportion. Default: chosen by the engine. */
    public Settings substeps(int substeps) {
        Settings copy = new Settings(this);
        copy.substeps = OptionalInt.of(Checks.between("substeps", substeps, 1, MAX_EFFORT));
        return copy;
    }

    /** Returns the iterations of a substep, if they are fixed. */
    public OptionalInt iterations() {
        return iterations;
    }

    /** Fixes the solver iterations of a substep; substeps do more for the same cost. Default: chosen by the engine. */
    public Settings iterations(int iterations) {
        Settings copy = new Settings(this);
        copy.iterations = OptionalInt.of(Checks.between("iterations", iterations, 1, MAX_EFFORT));
        return copy;
    }

    /** Leaves substeps and iterations to the engine again. */
    public Settings automaticEffort() {
        Settings copy = new Settings(this);
        copy.substeps = OptionalInt.empty();
        copy.iterations = OptionalInt.empty();
        return copy;
    }

    /** Returns the speed under which a body counts as still, in m/s. */
    public double sleepSpeed() {
        return sleepSpeed;
    }

    /** Sets the speed, in m/s, under which every point of a body must stay for it to count as still. Default 0.01. */
    public Settings sleepSpeed(double sleepSpeed) {
        Settings copy = new Settings(this);
        copy.sleepSpeed = Checks.notNegative("sleepSpeed", sleepSpeed);
        return copy;
    }

    /** Returns how long an island is still before it sleeps, in s. */
    public double sleepDelay() {
        return sleepDelay;
    }

    /** Sets how long, in s, an island must be still before it sleeps. Default 1. */
    public Settings sleepDelay(double sleepDelay) {
        Settings copy = new Settings(this);
        copy.sleepDelay = Checks.positive("sleepDelay", sleepDelay);
        return copy;
    }

    /** Returns how long a step waits for a provider. */
    public Duration providerTimeout() {
        return providerTimeout;
    }

    /** Sets how long {@link World#step} waits for a provider in use to return, before it holds its bodies. Default 5 s. */
    public Settings providerTimeout(Duration providerTimeout) {
        Checks.between("providerTimeout in seconds", (double) providerTimeout.toSeconds(), 0, 1e9);
        Settings copy = new Settings(this);
        copy.providerTimeout = providerTimeout;
        return copy;
    }
}
