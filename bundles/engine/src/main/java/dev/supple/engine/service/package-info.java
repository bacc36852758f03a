/** The registry of plug-ins, and how a world waits for them. */
@NullMarked
package dev.supple.engine.service;

import org.jspecify.annotations.NullMarked;
