package dev.supple.scenes;

import dev.supple.api.Body;
import dev.supple.api.ElementKind;
import dev.supple.api.Joint;
import dev.supple.api.JointAxis;
import dev.supple.api.Links;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Tensor;
import dev.supple.api.Vec;
import dev.supple.api.VibrationMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What a probe can measure. */
final class Quantities {
    private static final List<String> AXES = List.of("x", "y", "z");

    private final Stage stage;

    final Types<Quantity> types = new Types<Quantity>(List.of("name", "every"))
            .type("position", node -> mean(node, SoftBody::position, Body::centerOfMass), "body", "particles")
            .type("velocity", node -> mean(node, SoftBody::velocity, Quantities::velocity), "body", "particles")
            .type("momentum", this::momentum, "body")
            .type("angularMomentum", this::angularMomentum, "body")
            .type("energy", this::energy, "body")
            .type("volume", node -> ofSoftBody(node, "volume", SoftBody::volume), "body")
            .type("dent", node -> ofSoftBody(node, "depth", body -> body.dents().depth()), "body")
            .type("permanentStrain", this::permanentStrain, "body", "region")
            .type("link", this::link, "body", "index")
            .type("reaction", this::reaction, "body", "particles")
            .type("reactionTorque", this::reactionTorque, "body", "about")
            .type("element", this::element, "body", "kind", "index")
            .type("stress", node -> tensor(node, (body, cell) -> body.loads().stress(cell), true), "body", "index")
            .type(
                    "strain",
                    node -> tensor(node, (body, cell) -> body.loads().strainTensor(cell), false),
                    "body",
                    "index")
            .type("contactForce", this::contactForce, "body", "from")
            .type("attachmentForce", this::attachmentForce, "body", "from")
            .type("jointAxis", this::jointAxis, "joint", "axis")
            .type("jointForce", this::jointForce, "joint")
            .type("jointTorque", this::jointTorque, "joint")
            .type("solver", this::solver, "body")
            .type("modes", this::modes, "body", "count")
            .type("modeShape", this::modeShape, "body", "index")
            .type("effort", node -> effort());

    /** Some named numbers that can be read from the running world. */
    record Quantity(List<String> columns, Supplier<double[]> values) {
        /** Returns the numbers, unless there are none now or what they are read from has been removed. */
        Optional<double[]> read() {
            try {
                return Optional.of(values.get()).filter(numbers -> numbers.length > 0);
            } catch (StaleHandleException removed) {
                return Optional.empty();
            }
        }
    }

    Quantities(Stage stage) {
        this.stage = stage;
    }

    Quantity read(Node probe) {
        return types.read(probe);
    }

    private static Vec velocity(Body body) {
        return body instanceof RigidBody rigid
                ? rigid.velocity()
                : body.momentum().times(1 / body.mass());
    }

    private Quantity mean(Node node, BiFunction<SoftBody, Integer, Vec> ofParticle, Function<Body, Vec> ofBody) {
        if (!node.has("particles")) {
            Body body = stage.body(node.get("body"));
            return vector(() -> ofBody.apply(body));
        }
        SoftBody body = stage.soft(node.get("body"));
        int[] particles = Regions.atLeastOne(node.get("particles"), body);
        return vector(() ->
                sum(particles, particle -> ofParticle.apply(body, particle)).times(1.0 / particles.length));
    }

    private Quantity momentum(Node node) {
        return vector(stage.body(node.get("body"))::momentum);
    }

    private Quantity angularMomentum(Node node) {
        return angular(stage.body(node.get("body"))::angularMomentum);
    }

    private Quantity energy(Node node) {
        Body body = stage.body(node.get("body"));
        if (body instanceof SoftBody soft) {
            return new Quantity(List.of("kinetic", "gravitational", "elastic", "total"), () -> new double[] {
                soft.kineticEnergy(), soft.gravitationalEnergy(), soft.loads().elasticEnergy(), soft.energy()
            });
        }
        return new Quantity(List.of("kinetic"), () -> new double[] {body.kineticEnergy()});
    }

    private Quantity ofSoftBody(Node node, String column, ToDoubleFunction<SoftBody> measure) {
        SoftBody body = stage.soft(node.get("body"));
        return new Quantity(List.of(column), () -> new double[] {measure.applyAsDouble(body)});
    }

    private Quantity permanentStrain(Node node) {
        Node region = node.get("region");
        region.perform(() -> stage.soft(node.get("body")).materialRegions().get(region.text()));
        return ofSoftBody(node, "strain", body -> body.materialRegions().permanentStrain(region.text()));
    }

    private Quantity link(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        node.get("body").require(!body.spec().links().isEmpty(), "the name of a structure");
        int index = node.get("index").integer(0, body.spec().links().size() - 1);
        return new Quantity(List.of("force", "strain", "length", "restLength", "set", "load"), () -> {
            Links.State link = body.links().read().get(index);
            return new double[] {
                link.force(), link.strain(), link.length(), link.restLength(), link.permanentStrain(), link.load()
            };
        });
    }

    private Quantity reaction(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        if (!node.has("particles")) {
            return vector(() -> body.loads().totalReaction());
        }
        int[] particles = Regions.atLeastOne(node.get("particles"), body);
        return vector(() -> sum(particles, body.loads()::reaction));
    }

    private Quantity reactionTorque(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        Vec about = node.vecOrZero("about");
        return angular(() -> body.loads().reactionTorque(about));
    }

    private Quantity element(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        List<ElementKind> kinds =
                List.of(ElementKind.EDGE, ElementKind.BEND_EDGE, ElementKind.DIHEDRAL, ElementKind.CELL);
        ElementKind kind = node.get("kind", name -> name.constant(kinds), ElementKind.EDGE);
        int index = index(node, body, kind);
        return new Quantity(List.of("force", "strain"), () ->
                new double[] {body.loads().force(kind, index), body.loads().strain(kind, index)});
    }

    private Quantity tensor(Node node, BiFunction<SoftBody, Integer, Tensor> measure, boolean withVonMises) {
        SoftBody body = stage.soft(node.get("body"));
        int cell = index(node, body, ElementKind.CELL);
        int count = withVonMises ? 7 : 6;
        return new Quantity(
                List.of("xx", "yy", "zz", "xy", "yz", "zx", "vonMises").subList(0, count), () -> {
                    Tensor t = measure.apply(body, cell);
                    return DoubleStream.of(t.xx(), t.yy(), t.zz(), t.xy(), t.yz(), t.zx(), t.vonMises())
                            .limit(count)
                            .toArray();
                });
    }

    private Quantity contactForce(Node node) {
        Body on = stage.body(node.get("body"));
        Body from = stage.body(node.get("from"));
        return vector(() -> stage.world().contacts().force(on, from));
    }

    private Quantity attachmentForce(Node node) {
        SoftBody on = stage.soft(node.get("body"));
        Body from = stage.body(node.get("from"));
        return vector(() -> on.attachments().all().stream()
                .filter(tie -> tie.other().equals(from) || tie.body().equals(from))
                .map(tie -> tie.force().times(tie.body().equals(on) ? 1 : -1))
                .reduce(Vec.zero(node.dimension()), Vec::plus));
    }

    private Quantity jointAxis(Node node) {
        Joint joint = stage.joint(node.get("joint"));
        JointAxis axis = node.get("axis", Joints::axis, joint.spec().kind().mainAxis());
        return new Quantity(List.of("position", "velocity", "motorForce"), () ->
                new double[] {joint.position(axis), joint.velocity(axis), joint.motorForce(axis)});
    }

    private Quantity jointForce(Node node) {
        return vector(stage.joint(node.get("joint"))::force);
    }

    private Quantity jointTorque(Node node) {
        return angular(stage.joint(node.get("joint"))::torque);
    }

    private Quantity solver(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        return new Quantity(
                List.of("iterations", "linearIterations", "factorizations", "residual", "fellBack", "converged"),
                () -> body.analysis()
                        .lastSolve()
                        .map(report -> new double[] {
                            report.iterations(),
                            report.linearIterations(),
                            report.factorizations(),
                            report.residual(),
                            report.fellBack() ? 1 : 0,
                            report.converged() ? 1 : 0
                        })
                        .orElse(new double[0]));
    }

    private Quantity modes(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        int count = node.get("count").integer(1, body.particleCount() * node.dimension());
        return new Quantity(
                IntStream.range(0, count).mapToObj(mode -> "frequency" + mode).toList(),
                () -> node.checked(() -> body.analysis().modes(count)).stream()
                        .mapToDouble(VibrationMode::frequency)
                        .toArray());
    }

    private Quantity modeShape(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        int dimension = node.dimension();
        int index = node.get("index").integer(0, body.particleCount() * dimension - 1);
        return new Quantity(
                IntStream.range(0, body.particleCount() * dimension)
                        .mapToObj(i -> AXES.get(i % dimension) + i / dimension)
                        .toList(),
                () -> node.checked(() -> body.analysis().modes(index + 1)).get(index).shape().stream()
                        .flatMapToDouble(shift -> Arrays.stream(shift.toArray()))
                        .toArray());
    }

    private Quantity effort() {
        return new Quantity(List.of("substeps", "iterations"), () -> new double[] {
            stage.world().lastStep().substeps(), stage.world().lastStep().iterations()
        });
    }

    private Quantity vector(Supplier<Vec> measure) {
        return new Quantity(
                AXES.subList(0, stage.world().dimension()), () -> measure.get().toArray());
    }

    private Quantity angular(Supplier<Vec> measure) {
        return stage.world().dimension() == 3
                ? vector(measure)
                : new Quantity(List.of("z"), () -> new double[] {measure.get().z()});
    }

    private static int index(Node node, SoftBody body, ElementKind kind) {
        int count = body.lattice().count(kind);
        node.get("body").require(count > 0, "a body with at least one " + kind);
        return node.get("index").integer(0, count - 1);
    }

    private static Vec sum(int[] particles, Function<Integer, Vec> ofParticle) {
        return Arrays.stream(particles)
                .boxed()
                .map(ofParticle)
                .reduce(Vec::plus)
                .orElseThrow();
    }
}
