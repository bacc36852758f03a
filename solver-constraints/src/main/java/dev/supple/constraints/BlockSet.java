package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Loads;

/** A set that runs kernels over the blocks of its own elements. */
abstract class BlockSet implements ElementSet {
    final ElementKind kind;
    final Elements elements;
    final int dimension;
    final boolean shared;
    final Spectrum spectrum;
    final Expectations expectations;

    // The present step, as the kernels take it.
    float h;
    float leastLead;
    float warmLimit;

    /** Takes how many numbers measure one element. */
    BlockSet(BodyBatch batch, ElementKind kind, Pace.Limits limits, int measures) {
        this.kind = kind;
        elements = batch.elements(kind);
        dimension = batch.dimension();
        shared = batch.isShared();
        spectrum = new Spectrum(elements.count(), limits);
        expectations = new Expectations(elements.count(), measures + 1);
    }

    /** Returns an element's place in one row of an array that has so many rows for each block. */
    static int at(int element, int row, int rows) {
        return (element / LANES * rows + row) * LANES + element % LANES;
    }

    @Override
    public final ElementKind kind() {
        return kind;
    }

    @Override
    public final Spectrum spectrum() {
        return spectrum;
    }

    @Override
    public final Expectations expectations() {
        return expectations;
    }

    /** Adds a force on a corner other than the first, which takes the reaction. */
    final void addForce(Loads loads, int element, int corner, int axis, double force) {
        loads.particleForce(axis)[elements.corner(corner)[element]] += force;
        loads.particleForce(axis)[elements.corner(0)[element]] -= force;
    }

    /** Adds as much of an element's nominal energy as it showed in substeps of this length. */
    final void addEnergy(Loads loads, int element, double substep, double energy) {
        loads.energy()[shared ? element % LANES : 0] +=
                Pace.stiffnessShare(substep, spectrum.frequencies[element]) * energy;
    }
}
