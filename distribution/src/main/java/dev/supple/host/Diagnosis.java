package dev.supple.host;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.resource.Namespace;
import org.osgi.resource.Requirement;

/** Says in one sentence why a bundle did not start, where the framework would print a page of filters. */
final class Diagnosis {
    private static final String PACKAGE = "osgi.wiring.package";
    private static final String JAVA = "osgi.ee";
    private static final Pattern LEAST_VERSION = Pattern.compile("\\(version>?=([^)]+)\\)");
    private static final Pattern VERSION_LIMIT = Pattern.compile("\\(!\\(version>=([^)]+)\\)");

    private final BundleContext system;

    Diagnosis(BundleContext system) {
        this.system = system;
    }

    /** Explains a complaint of File Install, which ends in the bundle's location if it has one. */
    String explain(String complaint, Throwable failure) {
        for (Bundle bundle : system.getBundles()) {
            if (complaint.endsWith(" " + bundle.getLocation())) {
                List<String> needs = unmetNeeds(bundle);
                String reason = needs.isEmpty() ? rootCause(failure) : "it needs " + String.join(", and ", needs);
                return "the plug-in " + bundle.getSymbolicName() + " " + bundle.getVersion() + " cannot start: "
                        + reason;
            }
        }
        return complaint + ": " + rootCause(failure);
    }

    private List<String> unmetNeeds(Bundle bundle) {
        FrameworkWiring wiring = system.getBundle().adapt(FrameworkWiring.class);
        return bundle.adapt(BundleRevision.class).getRequirements(null).stream()
                .filter(need -> directive(need, Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE, "mandatory")
                        .equals("mandatory"))
                .filter(need -> directive(need, Namespace.REQUIREMENT_EFFECTIVE_DIRECTIVE, "resolve")
                        .equals("resolve"))
                .filter(need -> wiring.findProviders(need).isEmpty())
                .map(Diagnosis::inWords)
                .toList();
    }

    private static String inWords(Requirement need) {
        String filter = directive(need, Namespace.REQUIREMENT_FILTER_DIRECTIVE, "");
        String namespace = need.getNamespace();
        Optional<String> least =
                first(LEAST_VERSION, VERSION_LIMIT.matcher(filter).replaceAll(""));
        if (namespace.equals(JAVA)) {
            return "Java " + least.orElse(filter) + ", but this is Java "
                    + Runtime.version().feature();
        }
        String name = first(Pattern.compile("\\(" + Pattern.quote(namespace) + "=([^)]+)\\)"), filter)
                .orElse(filter);
        return (namespace.equals(PACKAGE) ? "the package" : namespace) + " " + name
                + least.map(version -> " from version " + version).orElse("")
                + first(VERSION_LIMIT, filter)
                        .map(version -> " to below " + version)
                        .orElse("")
                + ", which no bundle provides";
    }

    private static String directive(Requirement need, String name, String otherwise) {
        return need.getDirectives().getOrDefault(name, otherwise);
    }

    private static Optional<String> first(Pattern pattern, String text) {
        return pattern.matcher(text).results().findFirst().map(match -> match.group(1));
    }

    private static String rootCause(Throwable failure) {
        return failure.getCause() == null ? failure.toString() : rootCause(failure.getCause());
    }
}
