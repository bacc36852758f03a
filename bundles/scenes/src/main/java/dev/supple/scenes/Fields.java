package dev.supple.scenes;

import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import java.util.List;

/** The items of "fields". A field's service decides what parameters there are, so it is also what checks them. */
final class Fields {
    private Fields() {}

    static void add(Node node, Stage stage) {
        FieldSpec start = node.checked(() -> FieldSpec.of(node.get("type").text()));
        Field field = node.checked(() -> stage.world().add(withParameters(start, node, List.of("type", "name"))));
        node.find("name").ifPresent(name -> stage.name(name, field));
    }

    /** Returns the action that gives a field new parameters. */
    static Runnable change(Node node, Stage stage) {
        Field field = stage.field(node.get("field"));
        Node parameters = node.get("parameters");
        // Setting them and going back lets the service refuse them now, before the run.
        FieldSpec before = field.spec();
        Runnable change = () -> field.setSpec(withParameters(field.spec(), parameters, List.of()));
        parameters.perform(change);
        field.setSpec(before);
        return change;
    }

    private static FieldSpec withParameters(FieldSpec start, Node object, List<String> otherKeys) {
        FieldSpec spec = start;
        for (String key : object.keys()) {
            Node value = object.get(key);
            if (!otherKeys.contains(key)) {
                spec = value.isList() ? spec.with(key, value.vec()) : spec.with(key, value.number());
            }
        }
        return spec;
    }
}
