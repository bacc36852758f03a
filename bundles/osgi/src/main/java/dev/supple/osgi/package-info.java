/** Publishes an engine whose registry follows the services of the framework. */
@NullMarked
package dev.supple.osgi;

import org.jspecify.annotations.NullMarked;
