package dev.supple.engine.joint;

import dev.supple.engine.rigid.BlockCholesky;
import dev.supple.engine.rigid.RigidState;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sorts joints into articulations. The result depends on the joints' order and bodies alone. */
final class ArticulationPlanner {
    /** How many block products a joint may cost to factor: a tree takes 1, and a net 20 bodies wide about this many. */
    private static final long BUDGET_PER_JOINT = 48;

    private final List<JointState> joints;
    private final List<RigidState> bodies = new ArrayList<>();
    private final int[] links;
    private final DisjointSets joined;
    private final boolean[] closesLoop;

    private ArticulationPlanner(List<JointState> joints) {
        this.joints = joints;
        links = new int[2 * joints.size()];
        joined = new DisjointSets(links.length);
        closesLoop = new boolean[joints.size()];
        Map<RigidState, Integer> places = new HashMap<>();
        for (int j = 0; j < joints.size(); j++) {
            int first = place(joints.get(j).first, places);
            int second = place(joints.get(j).second, places);
            links[2 * j] = first;
            links[2 * j + 1] = second;
            if (first >= 0 && second >= 0) {
                closesLoop[j] = !joined.join(first, second);
            }
        }
    }

    /** Adds the articulations of some joints to a list. */
    static void plan(List<JointState> joints, List<Articulation> result) {
        ArticulationPlanner all = new ArticulationPlanner(joints);
        Map<Integer, List<JointState>> connected = new LinkedHashMap<>();
        for (int j = 0; j < joints.size(); j++) {
            int root = all.joined.find(Math.max(all.links[2 * j], all.links[2 * j + 1]));
            connected.computeIfAbsent(root, key -> new ArrayList<>()).add(joints.get(j));
        }
        connected.values().forEach(part -> new ArticulationPlanner(part).planConnected(result));
    }

    /** A net with too many loops for one solve is split into trees, which are solved in turn. */
    private void planConnected(List<Articulation> result) {
        int freedoms = Articulation.freedoms(bodies.get(0).world.dimension);
        BlockCholesky matrix = BlockCholesky.plan(freedoms, bodies.size(), links, BUDGET_PER_JOINT * joints.size());
        if (matrix != null) {
            result.add(new Articulation(
                    joints.toArray(JointState[]::new), bodies.toArray(RigidState[]::new), links, matrix));
        } else {
            plan(select(true), result);
            plan(select(false), result);
        }
    }

    private List<JointState> select(boolean loopClosing) {
        return IntStream.range(0, joints.size())
                .filter(j -> closesLoop[j] == loopClosing)
                .mapToObj(joints::get)
                .toList();
    }

    private int place(RigidState body, Map<RigidState, Integer> places) {
        if (!body.isDynamic()) {
            return -1;
        }
        return places.computeIfAbsent(body, added -> {
            bodies.add(added);
            return bodies.size() - 1;
        });
    }
}
