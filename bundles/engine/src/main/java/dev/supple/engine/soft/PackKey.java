package dev.supple.engine.soft;

import dev.supple.api.SoftBodySpec;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.Feature;
import dev.supple.engine.layout.Topology;
import dev.supple.engine.service.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What the bodies of a pack have in common.
 *
 * @param solver the cohesion model that must honour all features but shape matching
 * @param shapeMatcher the model that must honour shape matching
 * @param extraSolvers the models on top, which take what they can of the features
 * @param law the name of the material law, or empty for that of the cell model
 */
record PackKey(
        Topology topology,
        String solver,
        String shapeMatcher,
        List<String> extraSolvers,
        Set<Feature> features,
        String law) {
    /** Returns the names of the models to bind, in the order of solving. Stiff elements go last, to have the last word. */
    List<String> models() {
        List<String> names = new ArrayList<>();
        if (features.contains(Feature.SHAPE_MATCHING) && !Choice.sameName(solver, shapeMatcher)) {
            names.add(shapeMatcher);
        }
        names.addAll(extraSolvers);
        if (!solver.equals(SoftBodySpec.DEFAULT_SOLVER) || !neededOf(solver).isEmpty()) {
            names.add(solver);
        }
        return names.stream().distinct().toList();
    }

    private Set<Feature> neededOf(String name) {
        Set<Feature> needed = EnumSet.noneOf(Feature.class);
        for (Feature feature : features) {
            if (Choice.sameName(name, feature == Feature.SHAPE_MATCHING ? shapeMatcher : solver)) {
                needed.add(feature);
            }
        }
        return needed;
    }

    /** Returns the features that a model is asked to act on. */
    Set<Feature> featuresFor(CohesionModel model) {
        Set<Feature> given = neededOf(model.name());
        if (extraSolvers.stream().map(Choice::nameOf).anyMatch(model.name()::equals)) {
            features.stream().filter(model.features()::contains).forEach(given::add);
        }
        return Collections.unmodifiableSet(given);
    }

    /** Returns why a model cannot take these bodies, or nothing if it can. */
    String refusal(CohesionModel model) {
        Set<Feature> lacking = neededOf(model.name());
        if (lacking.isEmpty()
                && model.features().contains(Feature.SHAPE_MATCHING)
                && Choice.sameName(model.name(), solver)
                && !Choice.sameName(solver, shapeMatcher)) {
            return "solver '" + model.name()
                    + "' would have nothing to do; for it to match shapes, make it the body's shapeMatcher";
        }
        lacking.removeAll(model.features());
        return lacking.isEmpty()
                ? ""
                : "solver '" + model.name() + "' does not honour " + lacking + "; it honours "
                        + model.features().stream().sorted().toList();
    }
}
