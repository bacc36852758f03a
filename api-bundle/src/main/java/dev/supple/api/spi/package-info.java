/**
 * The interfaces that plug-ins implement, marked {@code ConsumerType}, and the views of the engine's state that they
 * receive, marked {@code ProviderType}. Only Supple implements the latter, and a minor release may add methods to them.
 * {@link dev.supple.api.spi.ServiceKind} lists the kinds of plug-in; for a solver, start at
 * {@link dev.supple.api.spi.CohesionModel}.
 */
@NullMarked
@Export
@Version("0.1.0")
package dev.supple.api.spi;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
