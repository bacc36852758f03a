/**
 * Supple's user API. Start at {@link dev.supple.api.Supple}. Units are SI, angles are in radians, indices count from 0, and
 * y is up unless gravity says otherwise.
 *
 * <ul>
 *   <li><i>Values</i>, such as specs, materials and settings, are immutable: {@code friction()} reads a property, and
 *       {@code friction(0.3)} returns a changed copy.
 *   <li><i>Handles</i>, such as bodies and joints, stand for what is in a world: {@code pose()} reads, {@code setPose}
 *       changes, and a method that starts with {@code copy} fills the caller's array without allocating.
 *   <li>A <i>solver</i> is named by its {@link dev.supple.api.spi.CohesionModel}.
 *   <li>A {@link dev.supple.api.Skin} is a mesh that follows a body. Of contacts, <i>the skin</i> is the layer, one
 *       particle radius thick, in which a soft body touches.
 *   <li>A bad argument throws {@link IllegalArgumentException}. Null is allowed only where it is marked.
 * </ul>
 */
@NullMarked
@Export
@Version("0.1.0")
package dev.supple.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
