package batchscope.scenes.node.armature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.particle.ParticleFixtures;
import batchscope.scenes.edit.EditFixture;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.playback.PeakDraws;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Poses and pictures are held against the engine's recordings, in the app's ConformanceTest. */
class ArmatureTest {
  /** In "flash", the upper bone is additive for one frame. */
  private static final String DOLL =
      """
      {'armature_data': [{'name': 'Doll', 'version': 1.6, 'bone_data': [
         {'name': 'low', 'z': 0, 'display_data': [{'name': 'dot.png'}]},
         {'name': 'top', 'z': 1, 'parent': 'low', 'display_data': [{'name': 'dot.png'}]}]}],
       'animation_data': [{'name': 'Doll', 'mov_data': [
         {'name': 'walk', 'dr': 11, 'mov_bone_data': [
           {'name': 'low', 'frame_data': [{'fi': 0}, {'fi': 10, 'x': 110}]}]},
         {'name': 'flash', 'dr': 31, 'mov_bone_data': [
           {'name': 'low', 'frame_data': [{'fi': 0}]},
           {'name': 'top', 'frame_data': [{'fi': 0}, {'fi': 20, 'bd_dst': 1}, {'fi': 21}]}]}]}],
       'config_file_path': ['Doll0.plist']}
      """;

  private static final String NODE =
      "{'type': 'Armature', 'name': 'doll', 'file': 'Doll.ExportJson', 'animation': 'flash'}";

  @TempDir Path folder;

  @BeforeEach
  void export() throws IOException {
    sheet("Doll0");
    write("Doll.ExportJson", DOLL);
  }

  private void sheet(String name) throws IOException {
    Files.write(folder.resolve(name + ".png"), ImageFiles.png(Pixels.filled(4, 4, 0xff000080)));
    write(
        name + ".plist",
        "<plist><dict><key>frames</key><dict><key>dot.png</key><dict><key>frame</key><string>{{0,0},{4,4}}</string>"
            + "<key>sourceSize</key><string>{4,4}</string></dict></dict>"
            + "<key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }

  private Path sceneOf(String children) throws IOException {
    return write(
        "main.scene.json",
        "{'format': 1, 'size': [99, 99], 'root': {'type': 'Node', 'children': [%s]}}"
            .formatted(children));
  }

  private static Vertex firstCorner(Scene scene, float time) {
    return scene.record(new View(99, 99).at(time)).command(0).geometry().vertex(0);
  }

  private static List<String> messages(Scene scene) {
    return scene.problems().stream().map(Problem::message).toList();
  }

  @Test
  void byItselfItPlaysItsFirstAnimationAndTimeMayJumpBothWays() throws IOException {
    Files.delete(folder.resolve("Doll.ExportJson"));
    Scene scene = SceneFormat.open(write("doll.exportjson", "\ufeff" + DOLL));

    assertThat(scene.problems()).isEmpty();
    assertThat(scene.record().command(0).source().name()).isEqualTo("doll/low");
    assertThat(firstCorner(scene, 0.1f).x()).isBetween(57.99f, 58.01f);
    assertThat(firstCorner(scene, 1e9f).x()).isBetween(-2f, 108f);
    assertThat(firstCorner(scene, 0.05f).x()).isBetween(27.99f, 28.01f);
  }

  @Test
  void thePeakCoversTheAnimationOnlyWhileItPlays() {
    Scene scene = EditFixture.scene(folder, "", NODE);
    View view = scene.naturalView(null);
    assertThat(scene.record(view).drawCount()).isEqualTo(1);
    assertThat(PeakDraws.of(scene, view, 1, Progress.NONE).drawCalls()).isEqualTo(2);

    EditFixture.named(scene, "doll").set(Armature.PLAYS, false);
    assertThat(PeakDraws.of(scene, view, 1, Progress.NONE).drawCalls()).isEqualTo(1);
  }

  @Test
  void aSkinTakesItsFrameFromTheSheetThatWasLoadedFirst() throws IOException {
    sheet("earlier");
    Scene scene = EditFixture.scene(folder, "'atlases': ['earlier.plist'],", NODE);

    assertThat(scene.record().command(0).material().texture().name()).isEqualTo("earlier.png");
    assertThat(scene.problems()).extracting(Problem::code).contains("frame-name-clash");
  }

  @ParameterizedTest
  @ValueSource(strings = {"copy.csd", "copy.csb", "copy.scene.json"})
  void theAnimationIsSavedInEveryFormat(String name) throws IOException {
    Path copy = folder.resolve(name);
    SceneFile source = SceneFile.open(sceneOf(NODE.replace("}", ", 'loop': false}")));
    source.save(source.draft(copy));

    Node doll = EditFixture.named(SceneFormat.open(copy), "doll");
    assertThat(doll.get(Armature.ANIMATION)).isEqualTo("flash");
    assertThat(doll.get(Armature.PLAYS)).isTrue();
    assertThat(doll.get(Armature.LOOP)).isFalse();
  }

  @Test
  void thePlaceholderThatTheFirstReleaseSavedOpensAsAnArmature() throws IOException {
    Scene scene =
        SceneFormat.open(
            sceneOf(
                """
                {'type': 'Placeholder', 'name': 'doll', 'id': 7, 'position': [10, 20], 'tag': 3,
                 'studioMarkup': '<Node IsLoop=\\'True\\' CurrentAnimationName=\\'flash\\' Mood=\\'sad\\' />',
                 'studioType': 'ArmatureNodeObjectData', 'file': 'Doll.ExportJson',
                 'children': [{'type': 'Node', 'name': 'hat'}]}
                """));
    Node doll = scene.find(7).orElseThrow();

    assertThat(scene.record().commandCount()).isEqualTo(2);
    assertThat(doll.get(Armature.ANIMATION)).isEqualTo("flash");
    assertThat(doll.get(Armature.LOOP)).isTrue();
    assertThat(doll.get(Armature.PLAYS)).isFalse();
    assertThat(doll.get(Node.TAG)).isEqualTo(3);
    assertThat(doll.get(Node.STUDIO_MARKUP)).isEqualTo("<Node Mood=\"sad\" />");
    assertThat(doll.children()).extracting(Node::name).containsExactly("hat");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'name': 'Doll'   | 'name': 'Puppet'                       | whose armature is called "Puppet"
          'parent': 'low'  | 'parent': 'top'                        | the bone top cannot hang from top
          'z': 1           | 'z': '1'                               | values of z have the wrong type
          'bd_dst': 1      | 'bd_dst': 1000                         | the blend factor 1000
          {'fi': 21}       | {'fi': 21, 'dI': 4}                    | gives the bone top a display that it lacks
          'name': 'flash'  | 'name': 'blink'                        | has no animation "flash"
          'dot.png'}]}]}]  | 'hat.png'}]}]}]                        | No sheet of Doll.ExportJson has hat.png
          'dot.png'}]}]}]  | 'Cat', 'displayType': 1}]}]}]          | the nested armature Cat is not in it
          'dot.png'}]}]}]  | '', 'displayType': 2, 'plist': 'x'}]}]}] | whose particle effect it cannot load
          """)
  void aFaultIsAProblemOfTheNodeAndTheRestIsDrawn(String sound, String faulty, String message)
      throws IOException {
    write("Doll.ExportJson", DOLL.replace(sound, faulty));
    Scene scene = SceneFormat.open(sceneOf(NODE));
    Frame frame = scene.record(scene.naturalView(0.4f));

    assertThat(frame.drawCount()).isPositive();
    assertThat(messages(scene)).anyMatch(text -> text.contains(message));
  }

  @Test
  void aListedSheetThatNoSkinNeedsMayBeMissing() throws IOException {
    write("Doll.ExportJson", DOLL.replace("'Doll0.plist'", "'Doll0.plist', 'Doll1.plist'"));

    assertThat(SceneFormat.open(sceneOf(NODE)).problems())
        .extracting(Problem::severity)
        .containsExactly(Severity.WARNING);
  }

  @Test
  void whatIsNoArmatureIsRefusedByName() throws IOException {
    Path layout = write("Menu.ExportJson", "{'widgetTree': {}}");
    Path cut = write("Cut.ExportJson", DOLL.substring(0, 150));
    Path endless = write("Loop.ExportJson", DOLL.replace("'dot.png'", "'Doll', 'displayType': 1"));

    assertThatThrownBy(() -> SceneFormat.open(layout)).hasMessageContaining("1.x's UI editor");
    assertThatThrownBy(() -> SceneFormat.open(cut)).hasMessageContaining("Cut.ExportJson:3:");
    assertThatThrownBy(() -> SceneFormat.open(endless)).hasMessageContaining("nested in itself");
  }

  /** Each armature holds the one before it twice, and the innermost an emitter. */
  private Path doubling(int levels) throws IOException {
    String rigs =
        IntStream.rangeClosed(1, levels)
            .mapToObj(
                level ->
                    "{'name': '%s', 'bone_data': [{'display_data': [%2$s, %2$s]}]}"
                        .formatted(level, "{'displayType': 1, 'name': '" + (level - 1) + "'}"))
            .collect(Collectors.joining(","));
    String innermost =
        "{'name': '0', 'bone_data': [{'display_data': [{'displayType': 2, 'plist': 'puff.plist'}]}]}";
    return write("Doll.ExportJson", "{'armature_data': [%s, %s]}".formatted(innermost, rigs));
  }

  @Test
  void theLimitsCountEveryNestedCopyAndEveryNode() throws IOException {
    Path huge = doubling(80);
    assertThatThrownBy(() -> SceneFormat.open(huge)).hasMessageContaining("more bones than");

    doubling(14);
    Path crowd = sceneOf(String.join(",", Collections.nCopies(4, NODE)));
    assertThatThrownBy(() -> SceneFormat.open(crowd)).hasMessageContaining("more bones in all");

    ParticleFixtures.write(folder.resolve("puff.plist"), "");
    Path one = sceneOf(NODE);
    assertThatThrownBy(() -> SceneFormat.open(one)).hasMessageContaining("more particles in all");
  }
}
