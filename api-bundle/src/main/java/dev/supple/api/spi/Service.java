package dev.supple.api.spi;

import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in of any kind. One instance serves all worlds, from any thread, so it holds no state of theirs. */
@ConsumerType
public interface Service {
    /** Returns the name by which users choose it: not blank, and without {@code @}, which starts a version. */
    String name();
}
