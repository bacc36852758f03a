package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.Link;
import dev.supple.api.Links;
import dev.supple.api.Vec;
import dev.supple.engine.soft.RestShape;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The links of a structure, in whichever of its pieces they now are. */
public final class LinksHandle implements Links {
    private final SoftState body;

    public LinksHandle(SoftState body) {
        this.body = body;
    }

    /** Returns the pieces of the structure, this one first. */
    private List<SoftState> family() {
        List<SoftState> family = new ArrayList<>(List.of(body));
        for (BodyState other : body.world.bodies) {
            if (other != body
                    && other instanceof SoftState piece
                    && piece.heritage().family(piece) == body.heritage().family(body)) {
                family.add(piece);
            }
        }
        return family;
    }

    @Override
    public List<State> read() {
        body.requireLive();
        Vec zero = Vec.zero(body.world.dimension);
        List<State> states = new ArrayList<>();
        body.spec()
                .links()
                .forEach(link -> states.add(new State(link, Optional.empty(), zero, zero, 0, 0, 0, 0, 0, 0)));
        for (SoftState piece : family()) {
            int[] links = piece.heritage().links();
            for (int edge = 0; edge < links.length; edge++) {
                if (links[edge] >= 0) {
                    states.set(links[edge], read(piece, edge));
                }
            }
        }
        return List.copyOf(states);
    }

    private static State read(SoftState piece, int edge) {
        RestShape rest = Objects.requireNonNull(piece.rest);
        Vec a = piece.position(piece.lattice().corner(ElementKind.EDGE, edge, 0));
        Vec b = piece.position(piece.lattice().corner(ElementKind.EDGE, edge, 1));
        double length = piece.geometry().measure(ElementKind.EDGE, edge);
        double restLength = rest.measure(ElementKind.EDGE, edge);
        return new State(
                Objects.requireNonNull(piece.linkAt(edge)),
                Optional.of(piece.handle()),
                a,
                b,
                piece.handle().loads().force(ElementKind.EDGE, edge),
                restLength > 0 ? length / restLength - 1 : 0,
                length,
                restLength,
                piece.handle().dents().permanentStrain(ElementKind.EDGE, edge),
                Objects.requireNonNull(piece.wear).load(ElementKind.EDGE, edge));
    }

    private Link require(int link) {
        body.requireLive();
        return body.spec()
                .links()
                .get(SoftState.requireIndex("link", link, body.spec().links().size()));
    }

    @Override
    public void drive(int link, double length) {
        drive(link, length, require(link).speed());
    }

    @Override
    public void drive(int link, double length, double speed) {
        // The link's own checks serve for a drive too.
        Link driven = require(link).targetLength(length).speed(speed);
        if (!driveIn(body, link, length, driven.speed())) {
            family().forEach(piece -> driveIn(piece, link, length, speed));
        }
    }

    private static boolean driveIn(SoftState piece, int link, double length, double speed) {
        int[] links = piece.heritage().links();
        // Links keep their order, so one is at or before the edge of its own number.
        for (int edge = Math.min(link, links.length - 1); edge >= 0; edge--) {
            if (links[edge] == link) {
                piece.beginChange();
                Objects.requireNonNull(piece.wear).drives.set(edge, length, speed);
                return true;
            }
        }
        return false;
    }
}
