package dev.supple.engine.damage;

import dev.supple.api.Blade;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Plane;
import dev.supple.api.Region;
import dev.supple.api.TearEvent;
import dev.supple.api.TearEvent.Cause;
import dev.supple.api.Tears;
import dev.supple.engine.soft.MaterialMap;
import dev.supple.engine.soft.RegionPicker;
import dev.supple.engine.soft.SoftState;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** The tears and cuts of a soft body as its user asks for them. */
public final class TearsHandle implements Tears {

    private final SoftState body;

    public TearsHandle(SoftState body) {
        this.body = body;
    }

    private void require(ElementKind kind, int... elements) {
        body.requireLive();
        if (kind != ElementKind.EDGE && kind != ElementKind.CELL) {
            throw new IllegalArgumentException(
                    "only edges and cells tear, and the rest follows them; " + kind + " was given");
        }
        for (int element : elements) {
            SoftState.requireIndex(kind.toString(), element, body.lattice().count(kind));
        }
    }

    @Override
    public double load(ElementKind kind, int element) {
        require(kind, element);
        return body.wear == null ? 0 : body.wear.load(kind, element);
    }

    @Override
    public void tearLater(ElementKind kind, int... elements) {
        require(kind, elements);
        body.beginChange();
        Arrays.stream(elements)
                .forEach(element -> body.world.damage.requests.add(new Damage.Request(body, kind, element)));
    }

    @Override
    public Optional<TearEvent> tear(ElementKind kind, int... elements) {
        require(kind, elements);
        body.beginChange();
        Tearer tearer = new Tearer(body);
        Arrays.stream(elements).distinct().forEach(element -> tearer.request(kind, element));
        return body.world.damage.announce(tearer.finish());
    }

    @Override
    public Optional<TearEvent> tear(Region region) {
        body.requireLive();
        BitSet inside = new BitSet();
        Arrays.stream(RegionPicker.pickSome(body, region)).forEach(inside::set);
        body.beginChange();
        Lattice lattice = body.lattice();
        Tearer tearer = new Tearer(body);
        ElementKind carrier = tearer.fracture.carrier();
        BitSet held = new BitSet();
        IntStream.range(0, lattice.count(carrier))
                .filter(element -> MaterialMap.holdsAll(inside, lattice, carrier, element))
                .forEach(held::set);
        int[] ends = lattice.elements(ElementKind.EDGE);
        tearer.open(
                (first, second) -> held.get(first) != held.get(second),
                edge -> inside.get(ends[2 * edge]) != inside.get(ends[2 * edge + 1]),
                Cause.REQUEST);
        for (int end = 0; held.isEmpty() && end < ends.length; end++) {
            if (inside.get(ends[end])
                    && !tearer.fracture.isLoose(end / 2)
                    && !tearer.fracture.isRelieved(ElementKind.EDGE, end / 2)) {
                tearer.request(ElementKind.EDGE, end / 2);
                inside.clear(ends[end]);
            }
        }
        return body.world.damage.announce(tearer.finish());
    }

    @Override
    public Optional<TearEvent> cut(Blade blade) {
        body.requireLive();
        Plane plane = blade.plane();
        body.world.requireDimension("the blade", plane.point().dimension());
        body.world.requireIdle();
        return body.world.damage.announce(new Knife(body, blade).cut());
    }
}
