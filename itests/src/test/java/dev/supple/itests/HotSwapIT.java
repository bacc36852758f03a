package dev.supple.itests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;
import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.junitBundles;

import dev.supple.api.Engine;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.ServiceInfo;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.ServiceKind;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/**
 * In Felix or Equinox, a solver's bundle is replaced under a running world. No step is lost, the bits are those of an undisturbed
 * run, and the old class loader is collected while the world lives on.
 */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class HotSwapIT {
    private static final double STEP_SECONDS = 1.0 / 60;
    private static final int STEPS = 90;
    private static final int UPDATES = Integer.getInteger("supple.updates", 20);
    private static final String CONSTRAINTS = "dev.supple.constraints";

    @Inject
    BundleContext context;

    @Inject
    Engine engine;

    @Inject
    ServiceComponentRuntime components;

    @Inject
    ConfigurationAdmin configurations;

    @Configuration
    public Option[] distribution() throws IOException {
        List<Option> options = new ArrayList<>(List.of(junitBundles()));
        for (Path jar : Built.jarsIn(Built.BUNDLES)) {
            // Gogo would take over standard input.
            if (!jar.getFileName().toString().contains("gogo")) {
                options.add(bundle(jar.toUri().toString()));
            }
        }
        return options.toArray(Option[]::new);
    }

    @Test
    public void theEngineServiceIsTheOneBehindSupple() {
        assertSame(engine, Supple.engine());
    }

    @Test
    public void servicesAreListedWithTheirBundles() {
        String version = bundleNamed(CONSTRAINTS).getVersion().toString();
        List<ServiceInfo> services = engine.services().list();
        assertTrue(
                services.toString(),
                services.contains(new ServiceInfo(ServiceKind.COHESION_MODEL, "constraints", version, CONSTRAINTS)));
    }

    @Test
    public void constraintsAreReplacedInMidRun() throws Exception {
        replaceInMidRun(CONSTRAINTS);
    }

    @Test
    public void femIsReplacedInMidRun() throws Exception {
        replaceInMidRun("dev.supple.fem.fast");
    }

    @Test
    public void shapeMatchingIsReplacedInMidRun() throws Exception {
        replaceInMidRun("dev.supple.shapematching");
    }

    @Test
    public void collisionIsReplacedInMidRun() throws Exception {
        replaceInMidRun("dev.supple.collision");
    }

    @Test
    public void oneRecoveryMechanismIsReplacedInMidRun() throws Exception {
        ComponentDescriptionDTO mechanism =
                components.getComponentDescriptionDTOs(bundleNamed("dev.supple.collision")).stream()
                        .filter(component -> component.name.endsWith("StandDown"))
                        .findFirst()
                        .orElseThrow();
        try (World world = newWorld()) {
            stepTo(world, STEPS / 2);
            components.disableComponent(mechanism).getValue();
            boolean steppedWithoutProvider = world.tryStep(STEP_SECONDS);
            components.enableComponent(mechanism).getValue();
            stepTo(world, STEPS);

            assertFalse(steppedWithoutProvider);
            assertEquals(undisturbedHash(STEPS), world.stateHash());
        }
    }

    @Test
    public void aRunningWorldFollowsConfigAdmin() throws Exception {
        assertNotNull(bundleNamed("dev.supple.osgi").findEntries("OSGI-INF/metatype", "*.xml", false));
        var configuration = configurations.getConfiguration("dev.supple.engine", "?");
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            configuration.update(FrameworkUtil.asDictionary(Map.of("substeps", 7)));
            try {
                awaitSubsteps(world, OptionalInt.of(7));
            } finally {
                configuration.delete();
            }
            awaitSubsteps(world, OptionalInt.empty());
        }
    }

    private static void awaitSubsteps(World world, OptionalInt substeps) throws InterruptedException {
        for (int attempt = 0; attempt < 3000 && !world.settings().substeps().equals(substeps); attempt++) {
            Thread.sleep(10);
            world.step(STEP_SECONDS);
        }
        assertEquals(substeps, world.settings().substeps());
    }

    @Test
    public void updatesThatRaceWithStepsChangeNoBit() throws Exception {
        Bundle solver = bundleNamed(CONSTRAINTS);
        List<WeakReference<ClassLoader>> oldLoaders = new ArrayList<>();
        FutureTask<Void> updates = new FutureTask<>(() -> {
            for (int update = 0; update < UPDATES; update++) {
                Thread.sleep(2);
                oldLoaders.add(loaderOf(solver));
                solver.update();
                refresh();
            }
            return null;
        });
        try (World world = newSmallWorld();
                World undisturbed = newSmallWorld()) {
            new Thread(updates).start();
            int steps = 0;
            for (; !updates.isDone(); steps++) {
                world.step(STEP_SECONDS);
            }
            updates.get();
            world.step(STEP_SECONDS);
            assertEquals(steps + 1, world.stepCount());
            stepTo(undisturbed, steps + 1);
            assertEquals(undisturbed.stateHash(), world.stateHash());
            assertCollected(oldLoaders);
        }
    }

    @Test
    public void bodiesAreHeldUntilTheirSolverReturns() throws BundleException {
        try (World world = newWorld()) {
            world.setSettings(world.settings().providerTimeout(Duration.ZERO));
            SoftBody sheet = world.softBodies().get(0);
            stepTo(world, 5);
            Vec before = sheet.centerOfMass();

            bundleNamed(CONSTRAINTS).stop();
            try {
                stepTo(world, 10);
                assertTrue(sheet.heldReason().orElse("").contains("constraints"));
                assertEquals(before, sheet.centerOfMass());
            } finally {
                bundleNamed(CONSTRAINTS).start();
            }

            stepTo(world, 15);
            assertFalse(sheet.heldReason().isPresent());
            assertNotEquals(before, sheet.centerOfMass());
        }
    }

    private void replaceInMidRun(String bundleName) throws Exception {
        String expected = undisturbedHash(STEPS);
        Bundle old = bundleNamed(bundleName);
        String location = old.getLocation();
        WeakReference<ClassLoader> oldLoader = loaderOf(old);
        try (World world = newWorld()) {
            stepTo(world, STEPS / 2);
            old.uninstall();
            refresh();
            FutureTask<Void> reinstall = new FutureTask<>(() -> {
                Thread.sleep(100);
                context.installBundle(location).start();
                return null;
            });
            boolean steppedWithoutProvider = world.tryStep(STEP_SECONDS);
            new Thread(reinstall).start();
            try {
                assertFalse(steppedWithoutProvider);
                assertEquals(STEPS / 2, world.stepCount());
                stepTo(world, STEPS);
            } finally {
                reinstall.get();
            }

            assertEquals(expected, world.stateHash());
            assertCollected(List.of(oldLoader));
        }
    }

    private static WeakReference<ClassLoader> loaderOf(Bundle bundle) {
        return new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader());
    }

    /** The thread that warms up vector kernels may be inside the old classes for a moment more. */
    private static void assertCollected(List<WeakReference<ClassLoader>> loaders) throws InterruptedException {
        long left = loaders.size();
        for (int attempt = 0; attempt < 300 && left > 0; attempt++) {
            System.gc();
            Thread.sleep(100);
            left = loaders.stream().filter(loader -> !loader.refersTo(null)).count();
        }
        assertEquals("old class loaders that are still reachable", 0, left);
    }

    /** Bodies of three solvers, which hit the ground before the swap and still wobble after it. */
    private World newWorld() {
        World world = engine.newWorld(WorldSpec.of(3).threads(2));
        world.setSettings(world.settings().providerTimeout(Duration.ofMinutes(1)));
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(Vec.of(0, 1, 0))));
        SoftBodySpec cube = SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 3, 3, 3).canSleep(false);
        world.add(SoftBodySpec.cloth(1, 1, 12, 12).at(-3, 0.8, 0).pinned(0, 11).canSleep(false));
        world.add(cube.material(Material.JELLY).at(0, 1, 0));
        world.add(cube.material(Material.JELLY).solver("fem").at(2, 1, 0));
        world.add(cube.shapeMatching(true).at(4, 1, 0));
        return world;
    }

    /** One swinging sheet at little effort: after each update its solver runs in the interpreter again. */
    private World newSmallWorld() {
        World world = engine.newWorld(WorldSpec.of(3).threads(2));
        world.setSettings(world.settings().substeps(2).providerTimeout(Duration.ofMinutes(1)));
        world.add(SoftBodySpec.cloth(1, 1, 4, 4).pinned(0, 3).canSleep(false));
        return world;
    }

    private String undisturbedHash(int steps) {
        try (World world = newWorld()) {
            stepTo(world, steps);
            return world.stateHash();
        }
    }

    /** Calls {@code step} once for each missing step, so that a lost one shows in the count. */
    private static void stepTo(World world, int step) {
        for (long taken = world.stepCount(); taken < step; taken++) {
            world.step(STEP_SECONDS);
        }
        assertEquals(step, world.stepCount());
    }

    private Bundle bundleNamed(String name) {
        return Arrays.stream(context.getBundles())
                .filter(candidate -> name.equals(candidate.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }

    private void refresh() throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        context.getBundle(0).adapt(FrameworkWiring.class).refreshBundles(null, event -> done.countDown());
        done.await();
    }
}
