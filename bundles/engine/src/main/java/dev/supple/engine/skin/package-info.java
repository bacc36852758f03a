/** The meshes that soft bodies were made from, and the skins that they carry. */
@NullMarked
package dev.supple.engine.skin;

import org.jspecify.annotations.NullMarked;
