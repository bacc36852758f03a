package dev.supple.meshfiles;

import java.io.IOException;

/** A mesh file that cannot be used. The message names the file, the line where there is one, and the cause. */
public final class MeshFileException extends IOException {
    private static final long serialVersionUID = 1;

    MeshFileException(String message) {
        super(message);
    }
}
