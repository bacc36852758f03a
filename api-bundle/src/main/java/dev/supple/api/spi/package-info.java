/** The interfaces that plug-ins implement, and the views of the engine's state that they receive. */
@NullMarked
@Export
@Version("0.1.0")
package dev.supple.api.spi;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
