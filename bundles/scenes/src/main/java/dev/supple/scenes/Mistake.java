package dev.supple.scenes;

/** An error that already names its place in a scene. Unchecked, so that keys can be read by method references. */
final class Mistake extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Mistake(String message) {
        super(message);
    }

    SceneException checked() {
        return new SceneException(String.valueOf(getMessage()));
    }
}
