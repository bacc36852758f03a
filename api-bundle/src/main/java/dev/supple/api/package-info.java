/** Supple's user API. Start at {@link dev.supple.api.Supple}. Units are SI, and y is up unless gravity says otherwise. */
@NullMarked
@Export
@Version("0.1.0")
package dev.supple.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
