package dev.supple.api;

/**
 * A registered service.
 *
 * @param kind what it does, such as "cohesion model"
 * @param name the name by which it is chosen
 * @param version the version of its provider
 * @param bundle the bundle, module or package that provides it
 */
public record ServiceInfo(String kind, String name, String version, String bundle) {}
