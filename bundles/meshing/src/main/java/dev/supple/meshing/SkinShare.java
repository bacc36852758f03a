package dev.supple.meshing;

import dev.supple.api.Lattice;
import dev.supple.numerics.shape.Vector3;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The part of a skin that one piece carries. On a solid the faces are divided along the cracks, and the openings get
 * {@link Caps}. Each face goes with the element under its middle, and takes a copy of any corner that a crack parts it from.
 */
final class SkinShare {
    /** How often faces beside a crack may be halved to bring them down to the size of the cells. */
    private static final int HALVINGS = 6;

    private static final int BISECTIONS = 12;

    /** A crack that passes within this share of a side from a vertex is taken to pass through it. */
    private static final double AT_VERTEX = 0.02;

    /** The share of the way to a face's middle at which its corner is clear of a crack along its side. */
    static final double CLEARANCE = 0.1;

    private final TornMaterial material;
    private final Patchwork skin;
    private final Points points;
    private final Map<Integer, Integer> ownHosts = new HashMap<>();
    private final Map<Long, Integer> copies = new HashMap<>();
    private final IntList kept = new IntList();
    private final IntList hosts = new IntList();
    private final IntList keptFaces = new IntList();

    SkinShare(Drawable whole, TornMaterial material) {
        this.material = material;
        skin = new Patchwork(whole);
        points = skin.points;
        boolean solid = material.facets.length > 0;
        int[] faces = solid ? dividedAlongCracks(skin.uncollapsed(whole.mesh.faces())) : whole.mesh.faces();
        int dimension = points.dimension;
        int[] faceHosts = new int[faces.length / dimension];
        for (int face = 0; face < faceHosts.length; face++) {
            Vector3 centre = points.centre(faces, face * dimension, dimension);
            faceHosts[face] = material.host(centre);
            for (int corner = face * dimension; faceHosts[face] >= 0 && corner < (face + 1) * dimension; corner++) {
                keep(faces[corner], cornerHost(faces[corner], centre, faceHosts[face]));
            }
        }
        if (solid) {
            new Caps(skin, material, faces, faceHosts).close(this::keep);
        }
    }

    private int[] dividedAlongCracks(int[] given) {
        int[] faces = given;
        for (int round = 0, count = 0; round < HALVINGS && count < faces.length; round++) {
            count = faces.length;
            faces = skin.divide(faces, (from, to) -> {
                double length = points.distance(from, to);
                Vector3 middle = new Vector3().between(points.get(from), points.get(to), 0.5);
                return length > material.spacing && material.cracks.find(middle, length) >= 0
                        ? skin.between(from, to, 0.5)
                        : -1;
            });
        }
        return skin.divide(faces, this::atCrack);
    }

    private int atCrack(int from, int to) {
        int start = ownHost(from);
        if (!material.areParted(start, ownHost(to))) {
            return -1;
        }
        double share = 0.5;
        Vector3 place = new Vector3();
        for (int round = 0; round < BISECTIONS; round++) {
            int host = material.host(place.between(points.get(from), points.get(to), share));
            share += Math.scalb(material.areParted(start, host) ? -0.25 : 0.25, -round);
        }
        return Math.abs(share - 0.5) < 0.5 - AT_VERTEX ? skin.between(from, to, share) : -1;
    }

    private int ownHost(int vertex) {
        return ownHosts.computeIfAbsent(vertex, unused -> material.host(points.get(vertex)));
    }

    private int cornerHost(int vertex, Vector3 centre, int faceHost) {
        if (!material.areParted(ownHost(vertex), faceHost)) {
            return ownHost(vertex);
        }
        int beside = material.host(new Vector3().between(points.get(vertex), centre, CLEARANCE));
        return material.areParted(beside, faceHost) ? faceHost : beside;
    }

    /** Adds the next corner of a face. */
    private void keep(int vertex, int host) {
        keptFaces.add(copies.computeIfAbsent(vertex * 0x1_0001_0001L + host, unused -> {
            kept.add(vertex);
            hosts.add(host);
            return kept.size() - 1;
        }));
    }

    /** Returns it tied to the piece, unless the piece carries none. */
    Optional<BoundSkin> boundTo(Lattice piece) {
        Locator elements = material.elements;
        return kept.size() == 0
                ? Optional.empty()
                : Optional.of(new BoundSkin(
                        piece,
                        skin.drawable(kept.toArray(), keptFaces.toArray()),
                        Simplices.chosen(elements.elements, elements.arity, hosts.toArray()),
                        elements.arity,
                        false));
    }
}
