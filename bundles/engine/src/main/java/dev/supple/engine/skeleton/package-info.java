/** Soft bodies that follow a skeleton, within a distance of their skinned positions and outside back-stop spheres. */
@NullMarked
package dev.supple.engine.skeleton;

import org.jspecify.annotations.NullMarked;
