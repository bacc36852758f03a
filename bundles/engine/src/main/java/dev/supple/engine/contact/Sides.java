package dev.supple.engine.contact;

import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.Parallel;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.skin.SkinState;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps one {@link Side} for each enabled soft body and collider of a world, sorted by body and then by collider. */
final class Sides implements Parallel.Task {
    private static final int SIDES_PER_TASK = 16;

    private final WorldState world;
    private final ArrayList<Side> all = new ArrayList<>();
    private final ArrayList<Side> earlier = new ArrayList<>();

    /** Those that collide, which {@link Side#index} counts. */
    private final ArrayList<Collidable> colliding = new ArrayList<>();

    private int cursor;
    private long moment;
    private boolean anyMoving;

    Sides(WorldState world) {
        this.world = world;
    }

    List<Collidable> colliding() {
        return colliding;
    }

    Side get(int index) {
        return (Side) colliding.get(index);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean anyMoving() {
        return anyMoving;
    }

    /** Catches up with the world's bodies. */
    void update(double stepSeconds) {
        setAside();
        colliding.clear();
        cursor = 0;
        anyMoving = false;
        // Twice what gravity alone would do.
        double slack = world.gravity.length() * stepSeconds * stepSeconds;
        for (int i = 0; i < world.bodies.size(); i++) {
            BodyState body = world.bodies.get(i);
            if (body instanceof SoftState soft && body.isEnabled()) {
                Side side = find(Side.orderOf(body, -1));
                keep(side != null ? side : new SoftSide(soft), slack);
                keepSkins(soft, slack);
            } else if (body instanceof RigidState rigid && body.isEnabled()) {
                for (int k = 0; k < rigid.colliders.size(); k++) {
                    Side side = find(Side.orderOf(body, rigid.colliders.get(k).id));
                    keep(side != null ? side : new RigidSide(rigid.colliders.get(k), world.parallel.workers()), slack);
                }
            }
        }
        dropTheGone();
    }

    private void keepSkins(SoftState body, double slack) {
        for (int k = 0; k < body.skins.size(); k++) {
            SkinState skin = body.skins.get(k);
            if (SkinSide.collides(body, skin)) {
                Side found = null;
                for (int at = cursor; at < earlier.size() && earlier.get(at).body.id <= body.id; at++) {
                    found = earlier.get(at) instanceof SkinSide side && side.skin == skin ? side : found;
                }
                keep(found != null ? found : new SkinSide(body, skin), slack);
            }
        }
    }

    private void setAside() {
        earlier.clear();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).index = Side.GONE;
            earlier.add(all.get(i));
        }
        all.clear();
    }

    /** A side may live on in a snapshot, where it must not hold on to a pipeline that leaves meanwhile. */
    private void dropTheGone() {
        for (int i = 0; i < earlier.size(); i++) {
            if (earlier.get(i).index == Side.GONE) {
                earlier.get(i).dropCache();
            }
        }
        earlier.clear();
    }

    private @Nullable Side find(long order) {
        while (cursor < earlier.size() && earlier.get(cursor).order < order) {
            cursor++;
        }
        return cursor < earlier.size() && earlier.get(cursor).order == order ? earlier.get(cursor) : null;
    }

    private void keep(Side side, double slack) {
        all.add(side);
        side.update();
        side.slack = side.body.isSimulated() ? slack : 0;
        if (!(side instanceof SoftSide soft) || soft.collides) {
            side.index = colliding.size();
            colliding.add(side);
            anyMoving |= side.moving;
        }
    }

    /** Finds the ranges of the soft bodies that have moved. */
    void gather(long now) {
        moment = now;
        world.parallel.run((colliding.size() + SIDES_PER_TASK - 1) / SIDES_PER_TASK, this);
    }

    @Override
    public void run(int part, int worker) {
        for (int i = SIDES_PER_TASK * part; i < Math.min(colliding.size(), SIDES_PER_TASK * (part + 1)); i++) {
            if (colliding.get(i) instanceof SoftSide soft) {
                soft.gatherIfStale(moment);
            }
        }
    }

    /** Ends a step in which all changes were seen. */
    void calm() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).disturbed = false;
        }
    }

    /** Says that all contacts now name particles as their bodies do. */
    void settle() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i) instanceof SoftSide soft) {
                soft.numbering = soft.state.lattice();
            }
        }
    }

    /** Marks the sides of a body as disturbed, and wakes what touches them. */
    void disturb(BodyState body, Pairs pairs) {
        for (int i = firstOf(body); i < all.size() && all.get(i).body == body; i++) {
            all.get(i).disturbed = true;
            pairs.forEachAround(all.get(i), Pair::wakeIfTouching);
        }
    }

    /** Has the pairs of a body's sides forget their contacts. */
    void forgetForces(BodyState body, Pairs pairs) {
        for (int i = firstOf(body); i < all.size() && all.get(i).body == body; i++) {
            pairs.forEachAround(all.get(i), Pair::forgetForces);
        }
    }

    private int firstOf(BodyState body) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).body.id < body.id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void unchain() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).firstLink = -1;
        }
    }

    void dropCaches() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).dropCache();
        }
    }

    void transfer(StateArchive archive) {
        if (archive.isRestoring()) {
            setAside();
        }
        archive.list(all);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).transfer(archive);
        }
        if (archive.isRestoring()) {
            for (int i = 0; i < all.size(); i++) {
                all.get(i).index = i;
            }
            dropTheGone();
        }
    }
}
