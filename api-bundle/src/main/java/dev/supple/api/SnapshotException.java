package dev.supple.api;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A saved world could not be loaded: it is damaged, of a newer format or another dimension, or needs a missing service. */
public final class SnapshotException extends IOException {
    private static final long serialVersionUID = 1;

    /** Creates the exception with a message that names the snapshot and what is wrong with it. */
    public SnapshotException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
