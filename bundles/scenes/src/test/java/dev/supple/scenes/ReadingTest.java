package dev.supple.scenes;

import static dev.supple.scenes.Scenes.ROPE;
import static dev.supple.scenes.Scenes.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
    @TempDir
    Path folder;

    @Test
    void anEmptySceneHasDefaults() throws SceneException {
        Scene scene = parse("{}");
        assertThat(scene.dimension()).isEqualTo(3);
        assertThat(scene.timestep()).isEqualTo(1.0 / 60);
        assertThat(scene.steps()).isEqualTo(300);
        assertThat(parse("{'gravity': [0, -1], 'steps': 2.0}").dimension()).isEqualTo(2);
    }

    @Test
    void aMistakeNamesFileLinePathAndWhatWasExpected() {
        assertThatThrownBy(() -> parse("""
                {
                  'rigidBodies': [
                    {'type': 'fixed'},
                    {'type': 'fixed', 'colliders': [
                      {'shape': {'type': 'ball',
                                 'radius': '0,5'}}]}
                  ]
                }"""))
                .isInstanceOf(SceneException.class)
                .hasMessage("scene.json:6: rigidBodies[1].colliders[0].shape.radius: "
                        + "expected a finite number, but found \"0,5\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            []                            | scene.json:1: expected an object, but found a list of 0
            ``                            | the file is empty
            {'steps': 1,}                 | scene.json:1:13: not valid JSON
            {'steps': 1} {}               | more after the end of the scene
            {'steps': 1, 'steps': 2}      | Duplicate field
            {'softbodies': []}            | softbodies: unknown key; did you mean "softBodies"?
            {'zzz': 1}                    | Known here: "$schema", "actions",
            {'steps': 1.5}                | steps: expected a whole number from 0 to 10000000, but found 1.5
            {'steps': '5'}                | steps: expected a whole number
            {'timestep': 0}               | timestep: expected a number above 0, but found 0
            {'timestep': 1e999}           | timestep: expected a finite number
            {'description': null}         | description: expected text in quotes, but found null
            {'gravity': -9.81}            | gravity: expected [x, y, z], or [x, y] for a 2D scene, but found -9.81
            {'settings': {'substep': 2}}  | settings.substep: unknown key; did you mean "substeps"?
            {'settings': {'substeps': 0}} | settings.substeps: substeps must be from 1 to
            {'softBodies': [{}]}          | softBodies[0]: expected the key "shape"
            {'rigidBodies': [{'type': 'static'}]} | rigidBodies[0].type: unknown value "static"
            {'rigidBodies': [{'type': 'fixed', 'rotation': [0, 0, 0, 0]}]} | rotation: the length of a quaternion
            {'rigidBodies': [{'type': 'fixed', 'motion': {}}]} | type: expected "kinematic", as the body has a motion
            {'gravity': [0, 0], 'rigidBodies': [{'type': 'fixed', 'position': [0, 0, 0]}]} | expected [x, y], as gravity
            {'softBodies': [{'shape': {'tpye': 'rope'}}]} | shape.tpye: unknown key; did you mean "type"?
            {'softBodies': [{'shape': {'type': 'grid'}}]} | shape.type: expected a 3D type (rope, cloth,
            {'softBodies': [{'shape': {'type': 'sphere', 'radus': 1}}]} | did you mean "radius"?
            {'softBodies': [{'shape': {'type': 'trimesh', 'file': 'a.obj'}}]} | shape.file: a.obj: there is no such file
            {'softBodies': [{'shape': {'type': 'lattice', 'points': [[0, 0, 0]], 'edges': [[0, 1]]}}]} | edges[0][1]: expected
            """)
    void aBadSceneIsRefused(String json, String message) {
        assertThatThrownBy(() -> parse(json)).isInstanceOf(SceneException.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'mass': -1                         | softBodies[0].mass: mass must be finite and above 0, but is -1.0
            'mass': 1, 'density': 2            | density: give either "mass" or "density", not both
            'damping': 1                       | did you mean "linearDamping"?
            'cellModel': 'neohookean'          | did you mean "neoHookean"?
            'material': 'jely'                 | did you mean "jelly"?
            'material': {'youngsModulus': 1}   | did you mean "youngModulus"?
            'material': {'edgeSoftness': 30}   | edgeSoftness: expected an object such as
            'material': {'edgeSoftness': {}}   | expected one of the keys frequency, stiffness, modulus
            'material': {'plasticCreep': 5}    | material.plasticCreep: it does nothing without "plasticYield"
            'canSleep': 'no'                   | expected true or false, but found "no"
            'groups': [32]                     | groups[0]: expected a whole number from 0 to 31
            'copies': {'counts': [999, 999, 999], 'spacing': [1, 1, 1]} | at most 100000 copies
            """)
    void aBadSoftBodyIsRefused(String keys, String message) {
        assertThatThrownBy(() -> parse("{'softBodies': [{" + ROPE + ", " + keys + "}]}"))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMistakeInAMeshNamesBothFiles() throws IOException {
        Files.createDirectory(folder.resolve("meshes"));
        Files.writeString(folder.resolve("meshes/a.obj"), "v 0 0 0\nv 1 x 0\n");
        Path file = Files.writeString(
                folder.resolve("a.json"),
                "{\"softBodies\": [{\"shape\": {\"type\": \"trimesh\", \"file\": \"meshes\\\\a.obj\"}}]}");
        assertThatThrownBy(() -> Scene.read(file))
                .hasMessageContainingAll("a.json:1: softBodies[0].shape.file: ", "a.obj:2: expected a vertex");
    }

    @Test
    void aSceneReadsTheSameHoweverItWasSaved() throws IOException, SceneException {
        String text = "{\r\n\t\"description\": \"Gelée\"\r\n}\r\n";
        for (byte[] bytes : List.of(
                text.getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE))) {
            assertThat(Scene.read(Files.write(folder.resolve("a.json"), bytes)).description())
                    .isEqualTo("Gelée");
        }
    }

    @Test
    void inputPastTheLimitsIsRefused() {
        assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageContaining("nesting depth");
        assertThatThrownBy(() -> parse(" ".repeat(Document.MAX_BYTES + 1))).hasMessageContaining("at most 64 MiB");
        assertThatThrownBy(() -> Scene.read(folder)).hasMessageContaining("cannot be read");
        assertThatThrownBy(() -> Scene.read(folder.resolve("gone.json"))).hasMessageContaining("no such file");
    }

    @Test
    void aLongOrOddKeyStaysShortAndOnOneLine() {
        assertThatThrownBy(() -> parse("{'a\\n\\u001b" + "b".repeat(10_000) + "': 1}"))
                .message()
                .hasSizeLessThan(400)
                .doesNotContain("\n", "\u001b");
    }
}
