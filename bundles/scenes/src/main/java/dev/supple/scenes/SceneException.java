package dev.supple.scenes;

/** A scene that cannot be used. The message is complete: the file, the place in it, and what was expected. */
public final class SceneException extends Exception {
    private static final long serialVersionUID = 1;

    SceneException(String message) {
        super(message);
    }
}
