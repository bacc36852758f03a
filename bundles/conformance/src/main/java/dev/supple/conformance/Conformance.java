package dev.supple.conformance;

import dev.supple.api.Engine;
import dev.supple.api.ServiceInfo;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.ServiceKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the checks that apply to a service. {@link ConformanceSuite} runs them as tests. */
public final class Conformance {
    private Conformance() {}

    /**
     * Returns the checks for the cohesion model of a name, or if there is none, for the collision pipeline. They add
     * stand-ins to the engine's registry while they run, so run them one at a time.
     *
     * @throws IllegalArgumentException if the engine has neither, or the model honours none of the kit's bodies
     */
    public static List<Check> checksOf(Engine engine, String name) {
        Optional<CohesionModel> model = engine.services().lookUp(CohesionModel.class, name);
        if (model.isPresent()) {
            return SolverChecks.of(
                    new Subject(engine, ServiceKind.COHESION_MODEL, name),
                    model.get().features());
        }
        if (engine.services().lookUp(CollisionPipeline.class, name).isPresent()) {
            return PipelineChecks.of(new Subject(engine, ServiceKind.COLLISION_PIPELINE, name));
        }
        Set<ServiceKind> kinds = Set.of(ServiceKind.COHESION_MODEL, ServiceKind.COLLISION_PIPELINE);
        List<String> installed = engine.services().list().stream()
                .filter(service -> kinds.contains(service.kind()))
                .map(ServiceInfo::name)
                .distinct()
                .toList();
        throw new IllegalArgumentException(
                "there is no cohesion model or collision pipeline named '" + name + "'; installed are " + installed);
    }
}
