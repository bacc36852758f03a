package dev.supple.api;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The links of a structure. They keep their numbers through breaks, and any piece reads and drives them all. */
@ProviderType
public interface Links {
    /**
     * One link after the last step.
     *
     * @param link its law
     * @param body the piece that holds it; none once it is broken, or its piece removed, and all its figures are then 0
     * @param endA where its first particle is, in metres
     * @param endB where its second is
     * @param force in N, positive for a pull
     * @param strain its length over its rest length, less 1
     * @param length in metres
     * @param restLength in metres, with its drive and its permanent strain
     * @param permanentStrain its permanent change of length, as a share
     * @param load as a share of what breaks it
     */
    record State(
            Link link,
            Optional<SoftBody> body,
            Vec endA,
            Vec endB,
            double force,
            double strain,
            double length,
            double restLength,
            double permanentStrain,
            double load) {
        /** Returns whether it is gone. */
        public boolean isBroken() {
            return body.isEmpty();
        }
    }

    /** Returns every link, by number. */
    List<State> read();

    /** Moves a link's rest length to a target, in metres, at the link's own speed. A broken link does nothing. */
    void drive(int link, double length);

    /** Moves a link's rest length to a target at a speed, in m/s. */
    void drive(int link, double length, double speed);
}
