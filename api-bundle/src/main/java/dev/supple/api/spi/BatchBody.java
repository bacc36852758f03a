package dev.supple.api.spi;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.SoftBodySpec;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** One body of a batch. */
@ProviderType
public interface BatchBody {
    /** Returns the name, for messages. */
    String name();

    /** Returns its lane in a shared batch, else 0. */
    int lane();

    /** Returns the rest shape and the elements, in the user's numbering. */
    Lattice lattice();

    /** Returns the particles, surface and cells as the body rests as a whole: as built, unless its user wrote rest positions. */
    Lattice restShape();

    /** Returns the settings in force. */
    SoftBodySpec spec();

    /** Returns the material. */
    Material material();

    /** Returns the material law that the body names, if any. */
    Optional<MaterialLaw> materialLaw();

    /** Returns the local slot of a particle. */
    int localSlot(int particle);

    /** Returns the inverse mass of a particle in 1/kg, 0 if it is pinned. Unlike {@link Particles#inverseMass}, sleep leaves it alone. */
    double inverseMass(int particle);

    /** Returns whether it sleeps. In a shared batch its lane is still solved with the others, but cannot move. */
    boolean isAsleep();

    /** Returns where an element stands in {@link BodyBatch#elements}, or −1 if it is idle. */
    int elementIndex(ElementKind kind, int element);

    /** Returns one coordinate of the point, in metres, from which its positions count. It can change between steps. */
    double origin(int axis);

    /** Returns the enclosed volume to keep, the volume factor included: m³, in 2D m². */
    double targetVolume();

    /** Returns the compliance of the enclosed volume, in m³/Pa: 0 is rigid, infinity none. */
    double volumeCompliance();

    /** Returns the damping of the enclosed volume, as for {@link Elements#dampingTime}. */
    double volumeDampingTime();

    /** Returns the sets of particles that shape matching acts on. */
    List<ShapeGroup> shapeGroups();

    /** Returns the places where a rope resists bending; none without {@link Feature#FLEXURE}. */
    List<Flexure> flexures();
}
