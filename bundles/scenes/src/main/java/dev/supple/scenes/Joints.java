package dev.supple.scenes;

import dev.supple.api.Joint;
import dev.supple.api.JointAxis;
import dev.supple.api.JointSpec;
import dev.supple.api.Limits;
import dev.supple.api.Motor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The items of "joints". */
final class Joints {
    private static final Vocabulary FRAME = Vocabulary.of("position", "rotation");
    static final Vocabulary LIMITS = Vocabulary.of("min", "max");
    static final Vocabulary MOTOR = Vocabulary.of("position", "velocity", "stiffness", "damping", "maxForce");
    static final Vocabulary AXIS = Vocabulary.of("axis", "limits", "motor");

    /** What an action can also change while the joint runs. */
    static final Keys<JointSpec> SETTINGS = new Keys<JointSpec>()
            .key("limits", (spec, node) -> spec.limits(spec.kind().mainAxis(), limits(node)))
            .key("motor", (spec, node) -> spec.motor(motor(node)))
            .key("cone", Node::positive, JointSpec::cone)
            .key("axes", Joints::axes);

    private static final Keys<JointSpec> SPEC = new Keys<JointSpec>()
            .key("name", Node::text, JointSpec::name)
            .key("at", Node::vec, JointSpec::at)
            .key("anchors", Joints::anchors)
            .key("axis", Node::vec, JointSpec::axis)
            .key("localFrames", Joints::localFrames)
            .key("contacts", Node::bool, JointSpec::contacts)
            .including(SETTINGS, spec -> spec, (before, after) -> after);

    static final Types<JointSpec> TYPES = new Types<JointSpec>(
                    SPEC.and("first", "second").known())
            .type("fixed", node -> JointSpec.fixed())
            .type("revolute", node -> JointSpec.revolute())
            .type("prismatic", node -> JointSpec.prismatic(node.get("axis").vec()))
            .type("spherical", node -> JointSpec.spherical())
            .type("spring", Joints::spring, "restLength", "stiffness", "damping")
            .type("rope", node -> JointSpec.rope(node.get("length").positive()), "length")
            .type("generic", node -> JointSpec.generic());

    private Joints() {}

    static void add(Node node, Stage stage) {
        JointSpec spec = SPEC.apply(node, TYPES.read(node));
        node.atMostOneOf("at", "anchors", "localFrames");
        Joint joint = node.checked(
                () -> stage.world().join(stage.frame(node.get("first")), stage.frame(node.get("second")), spec));
        node.find("name").ifPresent(name -> stage.name(name, joint));
    }

    /** Returns the action that gives a joint new limits and motors. */
    static Runnable change(Node node, Stage stage) {
        Joint joint = stage.joint(node.get("joint"));
        SETTINGS.apply(node, joint.spec());
        return () -> {
            JointSpec spec = SETTINGS.apply(node, joint.spec());
            for (JointAxis axis : axesIn(node.dimension())) {
                joint.setLimits(axis, spec.limits(axis));
                joint.setMotor(axis, spec.motor(axis));
            }
        };
    }

    static JointAxis axis(Node node) {
        return node.constant(axesIn(node.dimension()));
    }

    private static List<JointAxis> axesIn(int dimension) {
        return Arrays.stream(JointAxis.values())
                .filter(axis -> axis.existsIn(dimension))
                .toList();
    }

    private static JointSpec spring(Node node) {
        return JointSpec.spring(
                node.get("restLength").notNegative(),
                node.get("stiffness").notNegative(),
                node.get("damping", Node::notNegative, 0.0));
    }

    private static JointSpec anchors(JointSpec spec, Node node) {
        List<Node> points = node.items(2, "points");
        return spec.between(points.get(0).vec(), points.get(1).vec());
    }

    private static JointSpec localFrames(JointSpec spec, Node node) {
        List<Node> frames = node.items(2, "frames");
        return spec.localFrames(
                FRAME.check(frames.get(0)).pose("position"),
                FRAME.check(frames.get(1)).pose("position"));
    }

    private static JointSpec axes(JointSpec spec, Node items) {
        JointSpec result = spec;
        for (Node item : items.list(AXIS::check)) {
            JointAxis axis = axis(item.get("axis"));
            result = result.limits(axis, item.get("limits", Joints::limits, result.limits(axis)))
                    .motor(axis, item.get("motor", Joints::motor, result.motor(axis)));
        }
        return result;
    }

    private static Limits limits(Node node) {
        if (node.isText()) {
            return node.choice(Map.of("locked", Limits.LOCKED, "free", Limits.FREE));
        }
        node.require(!node.isList(), "an object with min and max, \"locked\" or \"free\"");
        LIMITS.check(node);
        return node.checked(() -> new Limits(
                node.get("min", Node::number, Double.NEGATIVE_INFINITY),
                node.get("max", Node::number, Double.POSITIVE_INFINITY)));
    }

    private static Motor motor(Node node) {
        if (node.isText()) {
            return node.choice(Map.of("none", Motor.NONE));
        }
        boolean isSpring = MOTOR.check(node).has("position") || node.has("stiffness");
        return new Motor(
                node.get("position", Node::number, 0.0),
                node.get("velocity", Node::number, 0.0),
                isSpring ? node.get("stiffness").notNegative() : 0,
                node.get("damping", Node::notNegative, isSpring ? 0 : Double.POSITIVE_INFINITY),
                node.get("maxForce", Node::notNegative, Double.POSITIVE_INFINITY));
    }
}
