package dev.supple.engine.state;

import org.jspecify.annotations.Nullable;

/**
 * An engine object that a {@link StateArchive} refers to, and that is not plain data. A snapshot file holds its blueprint,
 * which makes one like it; its {@code transfer} then fills that in.
 */
public interface Entity {
    /** What an entity is made from. It is a record, whose class and component names are part of the file format. */
    interface Blueprint {
        /** Makes the entity, without adding it to anything. */
        Entity build(WorldState world);

        /** Returns a value that is equal for an entity of the loading world that can serve instead, and so keep its handle. */
        default @Nullable Object identity() {
            return null;
        }
    }

    /** Returns its blueprint, which must not lead back to it. */
    Blueprint blueprint();
}
