/** Contacts: the pairs that a pipeline finds, their solve, and what users read of them. */
@NullMarked
package dev.supple.engine.contact;

import org.jspecify.annotations.NullMarked;
