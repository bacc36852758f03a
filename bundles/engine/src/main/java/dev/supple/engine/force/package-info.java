/** Forces and impulses that users put on soft bodies, force fields, and the wind. */
@NullMarked
package dev.supple.engine.force;

import org.jspecify.annotations.NullMarked;
