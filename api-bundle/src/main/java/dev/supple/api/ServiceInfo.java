package dev.supple.api;

import dev.supple.api.spi.ServiceKind;

/**
 * A registered service.
 *
 * @param kind what it does
 * @param name the name by which it is chosen
 * @param version the version of its provider
 * @param bundle the bundle, module or package that provides it
 */
public record ServiceInfo(ServiceKind kind, String name, String version, String bundle) {}
