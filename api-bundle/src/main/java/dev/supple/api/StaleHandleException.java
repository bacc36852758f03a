package dev.supple.api;

/** A handle was used after what it stands for left its world, or after the world was closed. */
public final class StaleHandleException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** Creates the exception with a message that names the handle. */
    public StaleHandleException(String message) {
        super(message);
    }
}
