package dev.supple.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.supple.api.Engine;
import dev.supple.api.ServiceInfo;
import dev.supple.api.Supple;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Service;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Each check fails for a service with the fault that it is there to find, and says by how much. */
class BrokenServicesTest {
    private static Map<String, String> failures(Service service, String property) {
        Engine engine = Supple.newEngine();
        engine.services().add(service, "test", "1.0");
        List<ServiceInfo> before = engine.services().list();
        Map<String, String> failures = new TreeMap<>();
        for (Check check : Conformance.checksOf(engine, service.name())) {
            if (check.property().matches(property)) {
                Verdict verdict = check.run();
                if (!verdict.passed()) {
                    failures.put(check.toString(), verdict.detail());
                }
            }
        }
        assertThat(engine.services().list()).as("the registry after the checks").isEqualTo(before);
        return failures;
    }

    private static void assertCaught(Service service, String property, String detailPattern) {
        assertThat(failures(service, property).values())
                .isNotEmpty()
                .allSatisfy(detail -> assertThat(detail).containsPattern(detailPattern));
    }

    @Test
    void soundSpringsPassEverything() {
        assertThat(failures(new Springs(), ".*")).isEmpty();
    }

    @Test
    void wrongRestLengths() {
        assertCaught(
                new Springs() {
                    @Override
                    double restScale() {
                        return 1.01;
                    }
                },
                "rest",
                "moved 0.00\\d+ m, limit 0.000100 m");
    }

    @Test
    void aReactionThatIsNotTheAction() {
        assertCaught(
                new Springs() {
                    @Override
                    double reaction() {
                        return 0.8;
                    }
                },
                "momentum",
                "by [\\d.]+ %");
    }

    @Test
    void aFavouriteAxis() {
        assertCaught(
                new Springs() {
                    @Override
                    double strength(double[] direction, long substepsSinceBinding) {
                        return 0.001 + 0.05 * direction[0] * direction[0];
                    }
                },
                "rotation",
                "a turned twin differs by");
    }

    @Test
    void halfTheStiffness() {
        assertCaught(
                new Springs() {
                    @Override
                    double strength(double[] direction, long substepsSinceBinding) {
                        return 0.5;
                    }
                },
                "deflection",
                "for 0.02943 m: off by (9\\d|10\\d)");
    }

    @Test
    void featuresThatAreDeclaredButIgnored() {
        Service boastful = new Springs() {
            @Override
            public Set<Feature> features() {
                return EnumSet.of(
                        Feature.EDGES,
                        Feature.BEND_EDGES,
                        Feature.DIHEDRALS,
                        Feature.VOLUME_CELLS,
                        Feature.ENCLOSED_VOLUME);
            }
        };
        assertThat(failures(boastful, "effect").keySet())
                .as("rope, volume cells and balloon in 2D and 3D, and the shell")
                .hasSize(7);
    }

    @Test
    void noStrengthToCarryALoad() {
        assertCaught(
                new Springs() {
                    @Override
                    double strength(double[] direction, long substepsSinceBinding) {
                        return 0.02;
                    }
                },
                "contact",
                "height lost");
    }

    @Test
    void historyKeptInAField() {
        Service forgetful = new Springs() {
            @Override
            double strength(double[] direction, long substepsSinceBinding) {
                return 1 + 1e-5 * (double) substepsSinceBinding;
            }
        };
        assertCaught(forgetful, "swap", "other bits, and is off by");
        assertCaught(forgetful, "snapshot", "other bits, and is off by");
    }

    @Test
    void stateSharedBetweenWorlds() {
        AtomicInteger calls = new AtomicInteger();
        assertCaught(
                new Springs() {
                    @Override
                    double strength(double[] direction, long substepsSinceBinding) {
                        return 1 + 1e-8 * calls.incrementAndGet();
                    }
                },
                "determinism",
                "other bits");
    }

    @Test
    void anException() {
        assertCaught(
                new Springs() {
                    @Override
                    double reaction() {
                        throw new ArithmeticException("out of order");
                    }
                },
                "rest",
                "out of order");
    }

    @Test
    void aThreadLocalThatHoldsThePlugIn() {
        assertCaught(new Clinging(), "class loader", "not collected");
    }

    @Test
    void aRecordThatTheJdkRemembersIsNoLeak() {
        assertThat(failures(new Recording(), "class loader")).isEmpty();
    }

    @Test
    void aPipelineThatSeesNothing() {
        assertThat(failures(new Blind(), "contact|tunnelling")).hasSize(8);
    }

    @Test
    void anUnknownNameIsRefusedWithThoseThatAreThere() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Conformance.checksOf(Supple.newEngine(), "wind"))
                .withMessageContaining("constraints")
                .withMessageContaining("surface");
    }

    static final class Recording extends Springs {
        private record Key(int slot) {}

        private final Set<Key> bound = new HashSet<>(Set.of(new Key(0)));

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            bound.add(new Key(batch.firstSlot()));
            return super.bind(batch);
        }
    }

    static final class Clinging extends Springs {
        private static final ThreadLocal<Object> LAST_USED = new ThreadLocal<>();

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            LAST_USED.set(this);
            return super.bind(batch);
        }
    }

    private static final class Blind implements CollisionPipeline {
        @Override
        public String name() {
            return "blind";
        }

        @Override
        public CollisionDetector newDetector(int dimension, int workers) {
            return new CollisionDetector() {
                @Override
                public void findPairs(List<Collidable> collidables, double seconds, PairSink pairs) {}

                @Override
                public void findContacts(
                        Collidable first,
                        Collidable second,
                        double minSeconds,
                        double maxSeconds,
                        ContactList contacts,
                        int worker) {}
            };
        }
    }
}
