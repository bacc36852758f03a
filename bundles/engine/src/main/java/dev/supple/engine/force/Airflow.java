package dev.supple.engine.force;

import dev.supple.api.Vec;
import dev.supple.api.spi.FieldBody;
import dev.supple.api.spi.ForceField;

/**
 * The air's force on each element, from its velocity u past it. A face of area A, whose normal n is at an angle θ to u,
 * takes a drag of ½ρ C A (u·n)² along n, and a lift of ½ρ C A u² sin θ cos θ across u. A wire is a cylinder in cross flow.
 * In 2D a segment is a face 1 m deep.
 *
 * @param drag ½ρ times the drag coefficient
 * @param lift ½ρ times the lift coefficient
 */
record Airflow(Vec wind, double drag, double lift) implements ForceField.Source {
    @Override
    public void addForces(FieldBody body) {
        int[] surface = body.surface();
        int corners = wind.dimension();
        double outward = body.isClosed() ? Math.signum(signedVolume(body.positions(), surface)) : 0;
        for (int first = 0; first < surface.length; first += corners) {
            blowOnFace(body, surface, first, outward);
        }
        int[] wires = body.wires();
        for (int first = 0; first < wires.length; first += 2) {
            if (corners == 2) {
                blowOnFace(body, wires, first, 0);
            } else {
                blowOnWire(body, wires, first);
            }
        }
    }

    /** Returns one coordinate of a face's normal, as long as its area. */
    private double normal(double[] positions, int[] faces, int first, int axis) {
        int a = 3 * faces[first];
        int b = 3 * faces[first + 1];
        if (wind.dimension() == 2) {
            return axis == 0 ? positions[b + 1] - positions[a + 1] : axis == 1 ? positions[a] - positions[b] : 0;
        }
        int c = 3 * faces[first + 2];
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        return ((positions[b + next] - positions[a + next]) * (positions[c + last] - positions[a + last])
                        - (positions[b + last] - positions[a + last]) * (positions[c + next] - positions[a + next]))
                / 2;
    }

    /** By the divergence theorem along x. */
    private double signedVolume(double[] positions, int[] faces) {
        double volume = 0;
        for (int first = 0; first < faces.length; first += wind.dimension()) {
            volume += normal(positions, faces, first, 0)
                    * (mean(positions, faces, first, wind.dimension(), 0) - positions[0]);
        }
        return volume;
    }

    private static double mean(double[] vectors, int[] elements, int first, int corners, int axis) {
        double sum = 0;
        for (int corner = first; corner < first + corners; corner++) {
            sum += vectors[3 * elements[corner] + axis];
        }
        return sum / corners;
    }

    /** The faces in the lee of a closed surface, whose normals times {@code outward} point downwind, feel nothing. */
    private void blowOnFace(FieldBody body, int[] faces, int first, double outward) {
        int corners = wind.dimension();
        double[] positions = body.positions();
        double[] velocities = body.velocities();
        double nx = normal(positions, faces, first, 0);
        double ny = normal(positions, faces, first, 1);
        double nz = normal(positions, faces, first, 2);
        double ux = wind.x() - mean(velocities, faces, first, corners, 0);
        double uy = wind.y() - mean(velocities, faces, first, corners, 1);
        double uz = wind.z() - mean(velocities, faces, first, corners, 2);
        double area = Math.sqrt(nx * nx + ny * ny + nz * nz);
        double speed = Math.sqrt(ux * ux + uy * uy + uz * uz);
        double flux = ux * nx + uy * ny + uz * nz;
        if (area == 0 || speed == 0 || flux * outward > 0) {
            return;
        }
        double through = flux / area;
        double alongNormal = through * (drag * Math.abs(through) + lift * speed) / corners;
        double alongFlow = -lift * flux * through / speed / corners;
        // The derivative of the force along the normal, with that of the lift at its greatest, edge-on.
        double resistance =
                area * (2 * drag * Math.abs(through) + lift * (speed - through * through / speed)) / corners;
        for (int corner = first; corner < first + corners; corner++) {
            body.addForce(
                    faces[corner],
                    alongNormal * nx + alongFlow * ux,
                    alongNormal * ny + alongFlow * uy,
                    alongNormal * nz + alongFlow * uz);
            body.addResistance(faces[corner], nx / area, ny / area, nz / area, resistance);
        }
    }

    private void blowOnWire(FieldBody body, int[] wires, int first) {
        double[] positions = body.positions();
        double ex = positions[3 * wires[first + 1]] - positions[3 * wires[first]];
        double ey = positions[3 * wires[first + 1] + 1] - positions[3 * wires[first] + 1];
        double ez = positions[3 * wires[first + 1] + 2] - positions[3 * wires[first] + 2];
        double ux = wind.x() - mean(body.velocities(), wires, first, 2, 0);
        double uy = wind.y() - mean(body.velocities(), wires, first, 2, 1);
        double uz = wind.z() - mean(body.velocities(), wires, first, 2, 2);
        double lengthSquared = ex * ex + ey * ey + ez * ez;
        double along = (ux * ex + uy * ey + uz * ez) / lengthSquared;
        ux -= along * ex;
        uy -= along * ey;
        uz -= along * ez;
        double speed = Math.sqrt(ux * ux + uy * uy + uz * uz);
        if (!(speed > 0)) {
            return;
        }
        // Each end takes half of the length times the diameter.
        double perSpeed = drag * body.radius() * Math.sqrt(lengthSquared) * speed;
        for (int end = first; end < first + 2; end++) {
            body.addForce(wires[end], perSpeed * ux, perSpeed * uy, perSpeed * uz);
            body.addResistance(wires[end], ux / speed, uy / speed, uz / speed, 2 * perSpeed);
        }
    }
}
