package dev.supple.api;

/**
 * How a world finds and solves contacts.
 *
 * @param pipeline the name of the collision pipeline. Default "surface"; "particles" treats soft bodies as heaps of spheres
 * @param contactStiffening how much stiffer than a rigid body's, as a ratio of frequencies, a soft body's contacts are. They
 *     need it because only a few particles stand behind each. Above the default of 4 it costs substeps under load
 * @param maxExtraSubsteps how many substeps a fast impact may add to the usual four, so that nothing moves much more than
 *     its skin in one. 0 adds none. Default 12
 * @param resweepStrain a body in contact with an edge strained beyond this has its elements solved once more after the
 *     contacts, which keeps a light body under heavy ones from being torn apart. Default 0.75
 * @param recoveryPace the speed, in m/s, at which an overlap is undone at most. Default 1
 */
public record ContactSettings(
        String pipeline, double contactStiffening, int maxExtraSubsteps, double resweepStrain, double recoveryPace) {
    /** The defaults. */
    public static final ContactSettings DEFAULT = new ContactSettings("surface", 4, 12, 0.75, 1);

    /** Refuses a blank name and numbers out of range. */
    public ContactSettings {
        Checks.notBlank("pipeline", pipeline);
        Checks.positive("contactStiffening", contactStiffening);
        Checks.between("maxExtraSubsteps", maxExtraSubsteps, 0, 1000);
        Checks.between("resweepStrain", resweepStrain, 0, Double.POSITIVE_INFINITY);
        Checks.positive("recoveryPace", recoveryPace);
    }

    /** Returns a copy with this pipeline. */
    public ContactSettings pipeline(String pipeline) {
        return new ContactSettings(pipeline, contactStiffening, maxExtraSubsteps, resweepStrain, recoveryPace);
    }

    /** Returns a copy with this contact stiffening. */
    public ContactSettings contactStiffening(double contactStiffening) {
        return new ContactSettings(pipeline, contactStiffening, maxExtraSubsteps, resweepStrain, recoveryPace);
    }

    /** Returns a copy with this limit on extra substeps. */
    public ContactSettings maxExtraSubsteps(int maxExtraSubsteps) {
        return new ContactSettings(pipeline, contactStiffening, maxExtraSubsteps, resweepStrain, recoveryPace);
    }

    /** Returns a copy with this re-sweep strain. */
    public ContactSettings resweepStrain(double resweepStrain) {
        return new ContactSettings(pipeline, contactStiffening, maxExtraSubsteps, resweepStrain, recoveryPace);
    }

    /** Returns a copy with this recovery pace. */
    public ContactSettings recoveryPace(double recoveryPace) {
        return new ContactSettings(pipeline, contactStiffening, maxExtraSubsteps, resweepStrain, recoveryPace);
    }
}
