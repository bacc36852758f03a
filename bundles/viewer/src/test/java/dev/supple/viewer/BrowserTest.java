package dev.supple.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ScreenshotScale;
import dev.supple.api.DebugLayer;
import dev.supple.api.Mesh;
import dev.supple.api.SkinSpec;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page in a real browser. Every test also fails on a console error, or a request to anywhere else. */
@Timeout(300)
class BrowserTest {
    @AutoClose
    private static Chromium chromium;

    @TempDir
    Path folder;

    private final List<String> complaints = new ArrayList<>();
    private RunningView view;
    private Page page;

    private record Spot(double x, double y) {}

    /** Chromium starts here and not before all tests, so that each is reported as skipped where there is none. */
    @BeforeEach
    void open() throws IOException {
        chromium = chromium == null ? new Chromium() : chromium;
        view = RunningView.ofGallery(folder);
        view.client.tell("{'type': 'pause'}");
        // Few pixels, because they are drawn in software.
        page = chromium.browser.newPage(
                new Browser.NewPageOptions().setViewportSize(900, 460).setDeviceScaleFactor(0.5));
        page.setDefaultTimeout(120_000);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> complainIf(message.type().equals("error"), message.text()));
        page.onRequest(request -> complainIf(!request.url().startsWith("http://127.0.0.1:"), request.url()));
        visit(view.address, "jelly");
    }

    private void visit(URI address, String title) {
        page.navigate(address.toString());
        awaitText("#title", title);
    }

    @AfterEach
    void close() {
        if (page != null) {
            List<String> whileOpen = List.copyOf(complaints);
            page.close();
            view.close();
            assertThat(whileOpen).isEmpty();
        }
    }

    @Test
    void aBodyIsSeenToFallIsDraggedAndSwapsItsSolver() throws IOException {
        Spot start = firstBodyOnScreen();
        page.click("#play");
        view.client.await(picture -> picture.steps() > 150);
        page.click("#play");
        awaitText("#play", "Play");
        Spot landed = firstBodyOnScreen();
        assertThat(landed.y()).isGreaterThan(start.y() + 50);

        page.click("#play");
        page.mouse().move(landed.x(), landed.y());
        page.mouse().down();
        page.mouse().move(start.x(), start.y());
        view.client.await(picture -> picture.number("/panes/0/positions", 3 * 13 + 1) > 0.6);
        page.mouse().up();
        view.client.await(picture -> picture.number("/panes/0/positions", 3 * 13 + 1) < 0.4);

        page.selectOption("#solver", "fem");
        long swappedAt = view.client
                .await(picture -> picture.at("/body/solver").asText().equals("fem"))
                .steps();
        assertThat(view.client
                        .await(picture -> picture.steps() > swappedAt + 10)
                        .at("/error")
                        .isNull())
                .isTrue();
    }

    @Test
    void thePanelsChangeTheWorldAndShowEveryOverlay() {
        enter("[name=youngModulus]", "20000");
        enter("#gravity [name=y]", "-3");
        enter("#substeps", "9");
        page.selectOption("#pipeline", "particles");
        page.uncheck("[name=stand-down]");
        page.click("#step");
        Client.Picture picture = view.client.await(each -> each.steps() == 1);
        assertThat(picture.at("/body/material/0/value").asDouble()).isEqualTo(20_000);
        assertThat(picture.at("/world").toString())
                .contains("-3.0", "\"substeps\":9", "particles")
                .doesNotContain("stand-down");

        page.evaluate("document.querySelectorAll('#markers input').forEach(box => box.click())");
        assertThat(page.locator("#markers input, #field option:not([value=''])").count())
                .isEqualTo(DebugLayer.values().length);
        page.selectOption("#field", "STRESS");
        awaitText("#legend", "Pa");
        awaitText("#legend", "Particles: up to 50 mm/s");
        awaitText("#energy-key", "J");

        page.fill("#timeline", "0");
        awaitText("#clock", "step 0");

        page.selectOption("#right-solver", "fem");
        page.check("#compare");
        awaitText("#pane-labels", "constraintsfem");
    }

    @Test
    void theGalleryOpensA2dSceneWhoseRopeCanBeDragged() throws IOException {
        page.click("#open-gallery");
        page.click("#examples [name=rope]");
        awaitText("#title", "rope");
        page.click("#play");
        page.click("#reset");
        awaitText("#clock", "step 0");
        page.click("#fit");
        page.selectOption("#speed", "0.5");

        Spot middle = firstBodyOnScreen();
        page.mouse().move(middle.x(), middle.y());
        page.mouse().down();
        page.mouse().move(middle.x() - 30, middle.y() - 80);
        view.client.tell("{'type': 'play'}");

        assertThat(view.client
                        .await(picture -> picture.number("/panes/0/positions", 2 * 4 + 1) > 0.1)
                        .at("/player/speed")
                        .asDouble())
                .isEqualTo(0.5);
    }

    @Test
    void theKnifeSlicesABody() throws IOException {
        Spot centre = firstBodyOnScreen();
        page.click("#knife");

        page.mouse().move(centre.x() - 120, centre.y());
        page.mouse().down();
        page.mouse().move(centre.x() + 120, centre.y());
        page.mouse().up();

        page.waitForCondition(() -> page.locator("#body option").count() > 1);
        assertThat(view.client.frame().at("/panes/0/bodies/soft").size()).isGreaterThan(1);
    }

    @Test
    void drawsEveryRigidShape() throws IOException {
        for (String scene : List.of("shapes-3d", "shapes-2d")) {
            try (InputStream in = BrowserTest.class.getResourceAsStream(scene + ".json")) {
                Files.write(folder.resolve("jelly.json"), in.readAllBytes());
            }
            awaitText("#description", scene);
            assertThat(firstBodyOnScreen().x()).isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aProgramsOwnWorldShowsASkinInPlaceOfItsCage(int dimension) throws IOException, InterruptedException {
        Mesh inTopHalf = dimension == 2
                ? Mesh.of(2, -0.5, 0.5, 0.5, 0.5, 0, 1).faces(new int[] {0, 1, 1, 2, 2, 0})
                : Mesh.of(3, -0.5, 0.5, 0, 0.5, 0.5, 0, 0, 1, 0).faces(new int[] {0, 1, 2});
        SoftBodySpec cage =
                dimension == 2 ? SoftBodySpec.grid(Vec.of(1, 1), 2, 2) : SoftBodySpec.cuboid(Vec.of(1, 1, 1), 2, 2, 2);
        try (World world = Supple.newWorld(WorldSpec.of(dimension));
                Viewer viewer = Viewer.show(world)) {
            world.add(cage.skin(SkinSpec.embedded(inTopHalf)));
            ScheduledExecutorService program = Executors.newSingleThreadScheduledExecutor();
            Future<?> loop = program.scheduleWithFixedDelay(viewer::refresh, 0, 10, TimeUnit.MILLISECONDS);
            try {
                visit(viewer.address(), "Your world");
                Spot skin = firstBodyOnScreen();
                page.check("[name=PARTICLES]");
                awaitText("#legend", "Particles");

                assertThat(firstBodyOnScreen().y()).isGreaterThan(skin.y() + 20);
                assertThat(page.isVisible("#transport")).isFalse();
                page.navigate("about:blank");
            } finally {
                loop.cancel(false);
                program.shutdown();
                program.awaitTermination(1, TimeUnit.MINUTES);
            }
        }
    }

    @Test
    void namesAndMistakesAreShownAsText() throws IOException {
        String markup = "<i id=markup>x</i>";
        Path scene = folder.resolve("jelly.json");
        Files.writeString(
                scene,
                RunningView.JELLY.replace("A jelly.", markup).replace("\"name\": \"jelly", "\"name\": \"" + markup));
        awaitText("#description", markup);
        awaitText("#body", markup);

        Files.writeString(scene, "{\"" + markup + "\": 1}");
        awaitText("#error", markup);
        page.click("#open-gallery");
        awaitText("#examples", markup);

        assertThat(page.textContent("#description")).isEqualTo(markup);
        assertThat(page.locator("#markup").count()).isZero();
    }

    @Test
    void aNewServiceAppearsWithNoReloadAndItsFailureIsShown() {
        CohesionModel newcomer = new Broken();
        Supple.engine().services().add(newcomer, "org.example", "1.2.3");
        try {
            awaitText("#services", "newcomer1.2.3");
            page.selectOption("#solver", "newcomer");
            page.click("#play");
            awaitText("#error, #notice", "not written yet");
            // A single step pauses, so that nothing plays on between the reset and the next step.
            page.click("#step");
            page.click("#reset");
            awaitText("#clock", "step 0");
            page.click("#step");
            awaitText("#clock", "step 1");
        } finally {
            Supple.engine().services().remove(newcomer);
        }
        page.waitForCondition(() -> !page.textContent("#services").contains("newcomer"));
    }

    private void complainIf(boolean wrong, String complaint) {
        if (wrong) {
            complaints.add(complaint);
        }
    }

    private void enter(String field, String value) {
        page.fill(field, value);
        page.press(field, "Enter");
    }

    private void awaitText(String selector, String text) {
        page.waitForCondition(() -> !complaints.isEmpty()
                || page.locator(selector).allTextContents().toString().contains(text));
        assertThat(complaints).isEmpty();
    }

    /** Returns the centre of the red pixels, which are those of the first soft body, once the camera has come to rest. */
    private Spot firstBodyOnScreen() throws IOException {
        Spot before;
        Spot now = centreOfRed();
        do {
            before = now;
            page.waitForTimeout(150);
            now = centreOfRed();
        } while (!(Math.hypot(now.x() - before.x(), now.y() - before.y()) < 0.5));
        return now;
    }

    private Spot centreOfRed() throws IOException {
        BoundingBox area = page.locator("#canvas").boundingBox();
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(page.screenshot(new Page.ScreenshotOptions()
                .setScale(ScreenshotScale.CSS)
                .setClip(area.x, area.y, area.width, area.height))));
        double sumX = 0;
        double sumY = 0;
        int count = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                Color colour = new Color(image.getRGB(x, y));
                if (colour.getRed() > colour.getGreen() + 60) {
                    sumX += x;
                    sumY += y;
                    count++;
                }
            }
        }
        return new Spot(area.x + sumX / count, area.y + sumY / count);
    }

    private static final class Broken implements CohesionModel {
        @Override
        public String name() {
            return "newcomer";
        }

        @Override
        public Set<Feature> features() {
            return EnumSet.allOf(Feature.class);
        }

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            throw new UnsupportedOperationException("not written yet");
        }
    }
}
