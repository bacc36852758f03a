/** Permanent deformation and failure, which the engine works out for every solver: flow, drives, tears and cuts. */
@NullMarked
package dev.supple.engine.damage;

import org.jspecify.annotations.NullMarked;
