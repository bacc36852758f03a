package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Body;
import dev.supple.api.Collider;
import dev.supple.api.ColliderSpec;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.Skin;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The enabled bodies of a world at one moment: what they look like, which is sent once, and where they are. */
final class Bodies {
    private static final int POSE_SIZE = 7;

    private final int dimension;
    private final List<SoftBody> soft;
    private final List<RigidBody> rigid;

    /** All that {@link #describe} depends on. The parts are immutable, and seldom need more than identity to compare. */
    private final List<Object> looks = new ArrayList<>();

    Bodies(World world) {
        dimension = world.dimension();
        soft = world.softBodies().stream().filter(Body::isEnabled).toList();
        rigid = world.rigidBodies().stream().filter(Body::isEnabled).toList();
        for (SoftBody body : soft) {
            looks.add(List.of(
                    body,
                    body.lattice(),
                    body.spec().particleRadius(),
                    body.spec().links()));
            drawnSkins(body).forEach(skin -> looks.add(List.of(skin.mesh())));
        }
        for (RigidBody body : rigid) {
            looks.add(List.of(body, body.type()));
            body.colliders().forEach(collider -> looks.add(List.of(collider.spec())));
        }
    }

    boolean looksLike(Bodies other) {
        return looks.equals(other.looks);
    }

    void describe(Frame frame, ObjectNode target) {
        ArrayNode softBodies = target.putArray("soft");
        soft.forEach(body -> describe(body, frame, softBodies.addObject()));
        ArrayNode rigidBodies = target.putArray("rigid");
        rigid.forEach(body -> describe(body, frame, rigidBodies.addObject()));
    }

    private void describe(SoftBody body, Frame frame, ObjectNode target) {
        Lattice lattice = body.lattice();
        boolean solid = body.restVolume() != 0;
        target.put("id", body.id())
                .put("name", body.name())
                .put("particles", body.particleCount())
                .put("radius", body.spec().particleRadius().orElseThrow())
                .put("solid", solid);
        target.set("rest", frame.floats(solid ? lattice.positions() : new double[0]));
        target.set("surface", frame.ints(lattice.elements(ElementKind.SURFACE)));
        Wires.describe(body, frame, target);
        target.set("cells", frame.ints(dimension == 2 ? lattice.elements(ElementKind.CELL) : new int[0]));
        ArrayNode skins = target.putArray("skins");
        for (Skin skin : drawnSkins(body)) {
            skins.addObject()
                    .put("particles", skin.mesh().vertexCount())
                    .set("surface", frame.ints(skin.mesh().faces()));
        }
    }

    private static List<Skin> drawnSkins(SoftBody body) {
        return body.skins().stream()
                .filter(skin -> !skin.spec().sensor() && skin.mesh().faceCount() > 0)
                .toList();
    }

    private void describe(RigidBody body, Frame frame, ObjectNode target) {
        ArrayNode parts =
                target.put("id", body.id()).put("type", body.type().name()).putArray("parts");
        for (Collider collider : body.colliders()) {
            ColliderSpec spec = collider.spec();
            Pose pose = Objects.requireNonNullElse(spec.localPose(), Pose.identity(dimension));
            Shapes.describe(spec.shape(), pose, frame, () -> parts.addObject().put("sensor", spec.sensor()));
        }
    }

    /** Writes the positions of all particles and skins, and the position and quaternion of each rigid body. */
    void place(Frame frame, ObjectNode target) {
        ByteBuffer positions = Frame.buffer(
                dimension * soft.stream().mapToInt(SoftBody::particleCount).sum());
        FloatBuffer cursor = positions.asFloatBuffer();
        for (SoftBody body : soft) {
            body.copyPositions(cursor);
            cursor.position(cursor.position() + dimension * body.particleCount());
        }
        target.set("positions", frame.floats(positions));
        double[] poses = new double[POSE_SIZE * rigid.size()];
        for (int i = 0; i < rigid.size(); i++) {
            rigid.get(i).copyPose(poses, POSE_SIZE * i);
        }
        target.set("poses", frame.floats(poses));
        placeSkins(frame, target);
    }

    private void placeSkins(Frame frame, ObjectNode target) {
        List<Skin> skins =
                soft.stream().flatMap(body -> drawnSkins(body).stream()).toList();
        int numbers = dimension
                * skins.stream().mapToInt(skin -> skin.mesh().vertexCount()).sum();
        ByteBuffer positions = Frame.buffer(numbers);
        ByteBuffer normals = Frame.buffer(numbers);
        int at = 0;
        for (Skin skin : skins) {
            skin.copyVertices(
                    positions.asFloatBuffer().position(at),
                    normals.asFloatBuffer().position(at));
            at += dimension * skin.mesh().vertexCount();
        }
        target.set("skinPositions", frame.floats(positions));
        target.set("skinNormals", frame.floats(normals));
    }
}
