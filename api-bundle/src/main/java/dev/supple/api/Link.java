package dev.supple.api;

import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A member of a structure, between two particles, with a law of its own in SI units. Immutable: each method that takes a
 * value returns a changed copy. Infinity stands for no limit.
 */
public final class Link {
    /** What a link resists. */
    public enum Kind {
        /** A pull and a push. */
        ROD,
        /** A pull only: it goes slack. */
        CABLE,
        /** A push only. */
        STRUT,
        /** A pull and a push, by its stiffness. */
        SPRING,
        /** A rod whose length is driven. */
        ACTUATOR
    }

    private final Kind kind;
    private final int a;
    private final int b;
    private double stiffness = Double.POSITIVE_INFINITY;
    private double damping;
    private double maxForce = Double.POSITIVE_INFINITY;
    private double yieldForce = Double.POSITIVE_INFINITY;
    private double maxSqueeze = 0.5;
    private double maxStretch = 0.5;
    private double breakForce = Double.POSITIVE_INFINITY;
    private double breakStrain = Double.POSITIVE_INFINITY;
    private @Nullable String group;
    private @Nullable String breakGroup;
    private boolean collides = true;
    private boolean hidden;
    private @Nullable Double thickness;
    private @Nullable Double targetLength;
    private double speed = 1;

    private Link(Kind kind, int a, int b) {
        this.kind = kind;
        this.a = a;
        this.b = b;
    }

    private Link(Link other) {
        this(other.kind, other.a, other.b);
        stiffness = other.stiffness;
        damping = other.damping;
        maxForce = other.maxForce;
        yieldForce = other.yieldForce;
        maxSqueeze = other.maxSqueeze;
        maxStretch = other.maxStretch;
        breakForce = other.breakForce;
        breakStrain = other.breakStrain;
        group = other.group;
        breakGroup = other.breakGroup;
        collides = other.collides;
        hidden = other.hidden;
        thickness = other.thickness;
        targetLength = other.targetLength;
        speed = other.speed;
    }

    /** Returns a link of any kind, as stiff as can be. */
    public static Link of(Kind kind, int a, int b) {
        return new Link(kind, a, b);
    }

    /** Returns a {@link Kind#ROD}. */
    public static Link rod(int a, int b) {
        return of(Kind.ROD, a, b);
    }

    /** Returns a {@link Kind#CABLE}. */
    public static Link cable(int a, int b) {
        return of(Kind.CABLE, a, b);
    }

    /** Returns a {@link Kind#STRUT}. */
    public static Link strut(int a, int b) {
        return of(Kind.STRUT, a, b);
    }

    /** Returns an {@link Kind#ACTUATOR}. */
    public static Link actuator(int a, int b) {
        return of(Kind.ACTUATOR, a, b);
    }

    /** Returns a spring of a stiffness in N/m. */
    public static Link spring(int a, int b, double stiffness) {
        return of(Kind.SPRING, a, b).stiffness(stiffness);
    }

    /** Returns what it resists. */
    public Kind kind() {
        return kind;
    }

    /** Returns its first particle, in the structure as built. */
    public int a() {
        return a;
    }

    /** Returns its second particle, in the structure as built. */
    public int b() {
        return b;
    }

    /** Returns the stiffness in N/m. */
    public double stiffness() {
        return stiffness;
    }

    /** Sets the stiffness in N/m. Default infinity: the stiffest setting. */
    public Link stiffness(double stiffness) {
        Link copy = new Link(this);
        copy.stiffness = Checks.between("stiffness", stiffness, Double.MIN_NORMAL, Double.POSITIVE_INFINITY);
        return copy;
    }

    /** Returns the damping in N·s/m. */
    public double damping() {
        return damping;
    }

    /** Sets the damping of its spring in N·s/m, which does nothing at the stiffest setting. Default 0. */
    public Link damping(double damping) {
        Link copy = new Link(this);
        copy.damping = Checks.notNegative("damping", damping);
        return copy;
    }

    /** Returns the greatest force in N. */
    public double maxForce() {
        return maxForce;
    }

    /** Sets the force, in N, at which it gives way, to spring back once the load drops. Default none. */
    public Link maxForce(double maxForce) {
        Link copy = new Link(this);
        copy.maxForce = Checks.between("maxForce", maxForce, Double.MIN_NORMAL, Double.POSITIVE_INFINITY);
        return copy;
    }

    /** Returns the yield force in N. */
    public double yieldForce() {
        return yieldForce;
    }

    /** Sets the force, in N, that it carries while its length flows for good. Default none. */
    public Link yieldForce(double yieldForce) {
        Link copy = new Link(this);
        copy.yieldForce = Checks.between("yieldForce", yieldForce, Double.MIN_NORMAL, Double.POSITIVE_INFINITY);
        return copy;
    }

    /** Returns the most that it can yield under a push. */
    public double maxSqueeze() {
        return maxSqueeze;
    }

    /** Sets the share of its length that it can lose by yielding, before it holds again. Default 0.5. */
    public Link maxSqueeze(double maxSqueeze) {
        Link copy = new Link(this);
        copy.maxSqueeze = Checks.between("maxSqueeze", maxSqueeze, 0, 0.95);
        return copy;
    }

    /** Returns the most that it can yield under a pull. */
    public double maxStretch() {
        return maxStretch;
    }

    /** Sets the share of its length that it can gain by yielding, before it holds again. Default 0.5. */
    public Link maxStretch(double maxStretch) {
        Link copy = new Link(this);
        copy.maxStretch = Checks.notNegative("maxStretch", maxStretch);
        return copy;
    }

    /** Returns the break force in N. */
    public double breakForce() {
        return breakForce;
    }

    /** Sets the pull or push, in N, that breaks it. Default none. */
    public Link breakForce(double breakForce) {
        Link copy = new Link(this);
        copy.breakForce = Checks.between("breakForce", breakForce, Double.MIN_NORMAL, Double.POSITIVE_INFINITY);
        return copy;
    }

    /** Returns the break strain. */
    public double breakStrain() {
        return breakStrain;
    }

    /** Sets the stretch, as a share of its length, that breaks it. Default none. */
    public Link breakStrain(double breakStrain) {
        Link copy = new Link(this);
        copy.breakStrain = Checks.between("breakStrain", breakStrain, Double.MIN_NORMAL, Double.POSITIVE_INFINITY);
        return copy;
    }

    /** Returns its group, if any. */
    public Optional<String> group() {
        return Optional.ofNullable(group);
    }

    /** Sets a name by which regions select it and events report it. */
    public Link group(String group) {
        Link copy = new Link(this);
        copy.group = Checks.notBlank("group", group);
        return copy;
    }

    /** Returns its break group, if any. */
    public Optional<String> breakGroup() {
        return Optional.ofNullable(breakGroup);
    }

    /** Sets a name that it shares with the links that break in the same step as it does. */
    public Link breakGroup(String breakGroup) {
        Link copy = new Link(this);
        copy.breakGroup = Checks.notBlank("breakGroup", breakGroup);
        return copy;
    }

    /** Returns whether other bodies hit it. */
    public boolean collides() {
        return collides;
    }

    /** Says whether other bodies hit it, as a capsule of the body's particle radius. Default true. */
    public Link collides(boolean collides) {
        Link copy = new Link(this);
        copy.collides = collides;
        return copy;
    }

    /** Returns whether it is left out of drawings. */
    public boolean hidden() {
        return hidden;
    }

    /** Says whether renderers should leave it out. Default false. */
    public Link hidden(boolean hidden) {
        Link copy = new Link(this);
        copy.hidden = hidden;
        return copy;
    }

    /** Returns the diameter to draw, if one was given. */
    public OptionalDouble thickness() {
        return thickness == null ? OptionalDouble.empty() : OptionalDouble.of(thickness);
    }

    /** Sets the diameter, in metres, that renderers should give it. Default twice the particle radius. */
    public Link thickness(double thickness) {
        Link copy = new Link(this);
        copy.thickness = Checks.positive("thickness", thickness);
        return copy;
    }

    /** Returns the length that it starts to move to, if any. */
    public OptionalDouble targetLength() {
        return targetLength == null ? OptionalDouble.empty() : OptionalDouble.of(targetLength);
    }

    /** Sets the length, in metres, that it starts to move to. Default: it stays as built. */
    public Link targetLength(double targetLength) {
        Link copy = new Link(this);
        copy.targetLength = Checks.positive("targetLength", targetLength);
        return copy;
    }

    /** Returns the speed of a drive in m/s. */
    public double speed() {
        return speed;
    }

    /** Sets the speed, in m/s, at which its length is driven. Default 1. */
    public Link speed(double speed) {
        Link copy = new Link(this);
        copy.speed = Checks.between("speed", speed, Double.MIN_NORMAL, Double.POSITIVE_INFINITY);
        return copy;
    }
}
