package dev.supple.engine.damage;

import dev.supple.api.Dents;
import dev.supple.api.ElementKind;
import dev.supple.api.MaterialRegion;
import dev.supple.api.MaterialRegions;
import dev.supple.engine.soft.RestShape;
import dev.supple.engine.soft.SoftState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The regions of a soft body as its user sees them. */
public final class RegionsHandle implements MaterialRegions {
    private final SoftState body;

    public RegionsHandle(SoftState body) {
        this.body = body;
    }

    private List<String> names() {
        body.requireLive();
        return body.spec().materialRegions().stream().map(MaterialRegion::name).toList();
    }

    private int placeOf(String name) {
        int place = names().indexOf(name);
        if (place < 0) {
            throw new IllegalArgumentException(
                    "body '" + body.name + "' has no region '" + name + "'; it has " + names());
        }
        return place;
    }

    @Override
    public MaterialRegion get(String name) {
        return body.spec().materialRegions().get(placeOf(name));
    }

    @Override
    public void set(MaterialRegion region) {
        int place = names().indexOf(region.name());
        List<MaterialRegion> regions = new ArrayList<>(body.spec().materialRegions());
        if (place < 0) {
            regions.add(region);
        } else {
            regions.set(place, region);
        }
        body.handle().reconfigure(body.spec().materialRegions(regions));
    }

    @Override
    public void remove(String name) {
        List<MaterialRegion> regions = new ArrayList<>(body.spec().materialRegions());
        regions.remove(placeOf(name));
        body.handle().reconfigure(body.spec().materialRegions(regions));
    }

    @Override
    public int[] elements(String name, ElementKind kind) {
        int place = placeOf(name);
        return IntStream.range(0, body.lattice().count(kind))
                .filter(element -> body.materials().regionOf(kind, element) == place)
                .toArray();
    }

    @Override
    public double permanentStrain(String name) {
        Dents dents = new DentsHandle(body);
        return RestShape.KINDS.stream()
                .flatMapToDouble(kind -> Arrays.stream(elements(name, kind))
                        .mapToDouble(element -> Math.abs(dents.permanentStrain(kind, element))))
                .max()
                .orElse(0);
    }
}
