package dev.supple.scenes;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.RigidBody;
import dev.supple.api.Rotation;
import dev.supple.api.Skin;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import dev.supple.numerics.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** The JSON file that says where a run ended, and how long each step took. */
public final class ResultFile {
    /** The fast writer also prints the same digits on every JDK, which Double.toString does not. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private ResultFile() {}

    /**
     * Writes the state of a simulation, whole or not at all.
     *
     * @param engine the engine's name and version
     * @param stepMillis the wall time of every step
     */
    public static void write(Path file, Simulation simulation, String engine, int threads, double[] stepMillis)
            throws IOException {
        World world = simulation.world();
        AtomicFile.write(file, out -> {
            try (JsonGenerator json = JSON.createGenerator(out)) {
                json.writeStartObject();
                json.writeStringField("engine", engine);
                json.writeNumberField("threads", threads);
                json.writeStringField("stateHash", world.stateHash());
                writeArray(json, "stepMillis", stepMillis);
                json.writeArrayFieldStart("softBodies");
                for (SoftBody body : world.softBodies()) {
                    write(json, body);
                }
                json.writeEndArray();
                json.writeArrayFieldStart("rigidBodies");
                for (RigidBody body : world.rigidBodies()) {
                    write(json, body);
                }
                json.writeEndArray();
                json.writeEndObject();
                json.writeRaw('\n');
            }
        });
    }

    private static void write(JsonGenerator json, SoftBody body) throws IOException {
        Lattice lattice = body.lattice();
        double[] velocities = new double[body.particleCount() * lattice.dimension()];
        body.particles().copyVelocities(velocities);
        json.writeStartObject();
        json.writeStringField("name", body.name());
        if (body.tornFrom().isPresent()) {
            json.writeStringField("origin", body.tornFrom().get());
        }
        json.writeStringField("solver", body.solver());
        Numbering numbering = new Numbering(body);
        json.writeNumberField("particles", body.particleCount());
        writeArray(json, "initialPositions", numbering.positions(lattice.positions()));
        writeArray(json, "positions", numbering.positions(body.positions()));
        writeArray(json, "velocities", numbering.vectors(velocities));
        boolean onlyWire = lattice.count(ElementKind.SURFACE) == 0;
        writeArray(json, "surface", numbering.elements(onlyWire ? ElementKind.WIRE : ElementKind.SURFACE));
        writeArray(json, "cells", numbering.elements(ElementKind.CELL));
        if (lattice.count(ElementKind.CELL) > 0 && !body.skins().isEmpty()) {
            json.writeArrayFieldStart("skins");
            for (Skin skin : body.skins()) {
                json.writeStartObject();
                writeArray(json, "positions", skin.positions());
                writeArray(json, "surface", skin.mesh().faces());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, RigidBody body) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", body.name());
        writeArray(json, "position", body.position().toArray());
        Rotation rotation = body.rotation();
        if (rotation.dimension() == 2) {
            json.writeNumberField("rotation", rotation.angle());
        } else {
            writeArray(json, "rotation", new double[] {rotation.x(), rotation.y(), rotation.z(), rotation.w()});
        }
        json.writeEndObject();
    }

    private static void writeArray(JsonGenerator json, String name, double[] values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }

    private static void writeArray(JsonGenerator json, String name, int[] values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }
}
