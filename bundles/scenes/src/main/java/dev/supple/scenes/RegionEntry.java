package dev.supple.scenes;

import dev.supple.api.MaterialRegion;
import dev.supple.api.Region;
import dev.supple.api.SoftBody;

/** The items of a soft body's "regions". What a region's material leaves out is the body's. */
final class RegionEntry {
    /** What an action can also change while the body runs. */
    static final Keys<MaterialRegion> SETTINGS = new Keys<MaterialRegion>()
            .key("material", (region, node) -> region.material(Materials.material(node, region.material())))
            .key("density", Node::number, MaterialRegion::density);

    static final Vocabulary KEYS = SETTINGS.and("name", "particles", "group");

    private RegionEntry() {}

    static void add(Node node, Copy copy) {
        SoftBody body = copy.body();
        String name = KEYS.check(node).get("name").text();
        node.get("name")
                .require(
                        body.spec().materialRegions().stream()
                                .noneMatch(other -> other.name().equals(name)),
                        "a name that no other region has");
        node.perform(() -> body.materialRegions()
                .set(SETTINGS.apply(
                        node,
                        node.oneOf("particles", "group").equals("group")
                                ? MaterialRegion.ofGroup(name, node.get("group").text(), body.material())
                                : MaterialRegion.of(
                                        name, Region.of(copy.particles(node.get("particles"))), body.material()))));
    }

    static Runnable change(Node node, Stage stage) {
        SoftBody body = stage.soft(node.get("body"));
        Node name = node.get("region");
        SETTINGS.apply(node, name.checked(() -> body.materialRegions().get(name.text())));
        return () -> body.materialRegions()
                .set(SETTINGS.apply(node, body.materialRegions().get(name.text())));
    }
}
