package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.sample.Sample;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureCommandsTest {
  private static final String LEFT = sprite("left", "red.png", 8);
  private static final String RIGHT = sprite("right", "red.png", 40);
  private static final String GEM = sprite("gem", "blue.png", 24);

  @TempDir Path project;
  @TempDir Path elsewhere;

  private static String sprite(String name, String image, int x) {
    return "{\"type\": \"Sprite\", \"name\": \"%s\", \"image\": \"%s\", \"position\": [%s, 8]}"
        .formatted(name, image, x);
  }

  private Path scene(String name, String... children) throws IOException {
    return Files.writeString(
        project.resolve(name + ".scene.json"),
        "{\"format\": 1, \"size\": [48, 16], \"root\": {\"type\": \"Node\", \"children\": [%s]}}"
            .formatted(String.join(",", children)));
  }

  @BeforeEach
  void paint() throws IOException {
    Files.write(project.resolve("red.png"), ImageFiles.png(Pixels.filled(4, 4, 0xff0000ff)));
    Files.write(project.resolve("blue.png"), ImageFiles.png(Pixels.filled(4, 4, 0x0000ffff)));
  }

  private void assertCaptureStandsFor(Path scene) throws IOException {
    Path capture = elsewhere.resolve("frame.bscap");
    Path expected = project.resolve("expected.png");
    Path actual = project.resolve("actual.png");
    CliRun.ok("capture", scene, "-o", capture);
    CliRun.ok("render", scene, "-o", expected);
    CliRun.ok("render", capture, "-o", actual);

    // A capture is one frame, so it has no peak but its own count.
    String peak = "\"peakDrawCalls\" ?: ?\\d+";
    assertThat(CliRun.ok("inspect", capture, "--json").out().replaceFirst(peak, ""))
        .as("%s", scene)
        .isEqualTo(CliRun.ok("inspect", scene, "--json").out().replaceFirst(peak, ""))
        .doesNotContain(scene.getParent().toString());
    assertThat(actual).as("%s", scene).hasSameBinaryContentAs(expected);
    CliRun.ok("diff", capture, scene);
  }

  @Test
  void aCaptureStandsForEveryConformanceScene() throws IOException {
    Path cases = Path.of("../../shared/conformance/scenes").toAbsolutePath().normalize();
    assumeTrue(Files.isDirectory(cases), "skipped: there are no conformance cases in " + cases);
    try (Stream<Path> files = Files.list(cases)) {
      List<Path> scenes = files.filter(file -> file.toString().endsWith(".scene.json")).toList();
      assertThat(scenes).isNotEmpty();
      for (Path scene : scenes) {
        assertCaptureStandsFor(scene);
      }
    }
  }

  @Test
  void aCaptureStandsForEverySample() throws IOException {
    for (Sample sample : Sample.ALL) {
      assertCaptureStandsFor(sample.copyTo(Files.createTempDirectory(project, "sample")));
    }
  }

  @Test
  void aCaptureKeepsItsScenesProblemsAndNeedsNoAssets() throws IOException {
    Path scene = scene("menu", LEFT, sprite("lost", "gone.png", 24));
    assertCaptureStandsFor(scene);
    Files.delete(project.resolve("red.png"));

    assertThat(CliRun.ok("inspect", elsewhere.resolve("frame.bscap")).out())
        .contains("[missing-file] lost", "1 problem");
  }

  @Test
  void aPanelsClearBackgroundIsReportedOnceInTheSceneAndItsCapture() throws IOException {
    Path scene =
        Files.writeString(
            project.resolve("panel.csd"),
            """
            <GameFile><PropertyGroup Name="panel" Type="Node" Version="3.10.0.0"/>
              <Content ctype="GameProjectContent"><Content>
                <ObjectData Name="root" ctype="GameNodeObjectData"><Size X="40" Y="40"/><Children>
                  <AbstractNodeData Name="panel" BackColorAlpha="0" ComboBoxIndex="1"
                      ctype="PanelObjectData"><Size X="20" Y="20"/></AbstractNodeData>
                </Children></ObjectData>
              </Content></Content>
            </GameFile>
            """);
    assertCaptureStandsFor(scene);

    assertThat(CliRun.ok("inspect", scene, "--json").json().findValuesAsText("code"))
        .containsExactly("invisible-background");
  }

  @Test
  void badCapturesAndOptionsAreRefusedByName() throws IOException {
    Path scene = scene("menu", LEFT);
    Path capture = elsewhere.resolve("MENU.BSCAP");
    CliRun.ok("capture", scene, "-o", capture);
    Path cut =
        Files.write(elsewhere.resolve("cut.bscap"), Arrays.copyOf(Files.readAllBytes(capture), 60));

    assertRefused(CliRun.of("inspect", cut), "cut.bscap: the capture is cut short");
    assertRefused(
        CliRun.of("diff", scene, elsewhere.resolve("no.bscap")), "no.bscap: no such file");
    assertRefused(CliRun.of("inspect", capture, "--size", "9x9"), "do not apply");
    assertRefused(CliRun.of("capture", scene, "-o", scene), "-o must name a .bscap file");
    assertRefused(CliRun.of("inspect", scene, "--max-draws", -1), "cannot be -1");
  }

  private static void assertRefused(CliRun run, String words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(words);
  }

  @Test
  void diffNamesTheNodeThatSplitABatchAndShowsItsPixels() throws IOException {
    Path before = scene("before", LEFT, RIGHT);
    Path after = scene("after", LEFT, GEM, RIGHT);
    Path picture = elsewhere.resolve("difference.png");

    CliRun text = CliRun.of("diff", before, after);
    assertThat(text.status()).isEqualTo(1);
    assertThat(text.out())
        .contains("split    batch 0", "added    gem", "1 → 3 draw calls")
        .doesNotContain("changed  ");

    JsonNode json = CliRun.of("diff", before, after, "--json", "-o", picture).json();
    assertThat(json.at("/added/0/node").asText()).isEqualTo("gem");
    assertThat(json.get("split")).hasToString("[{\"before\":[0],\"after\":[0,2]}]");
    assertThat(json.get("differingPixels").asInt()).isEqualTo(16);
    assertThat(ImageIO.read(picture.toFile()).getRGB(24, 8)).isEqualTo(0xffff00ff);
  }

  @Test
  void aBudgetIsHeldAgainstThePeak() throws IOException {
    String blink =
        """
        {'format': 1, 'size': [48, 16],
         'timeline': {'duration': 40, 'tracks': [{'node': 3, 'visible': [{'frame': 0, 'value': false},
           {'frame': 23, 'value': true}, {'frame': 24, 'value': false}]}]},
         'root': {'type': 'LayerColor', 'children': [
           {'type': 'LayerColor', 'name': 'flash', 'id': 3, 'visible': false}]}}
        """;
    Path scene = Files.writeString(project.resolve("blink.scene.json"), blink.replace('\'', '"'));
    assertThat(CliRun.ok("inspect", scene, "--max-draws", 2).out())
        .contains("1 draw call (peak 2 at 0.384 s)");
    assertThat(CliRun.ok("inspect", scene, "--time", "0.384").out()).contains("2 draw calls,");

    CliRun run = CliRun.of("inspect", scene, "--json", "--max-draws", 1);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("drawCalls").asInt()).isEqualTo(1);
    assertThat(run.json().get("peakDrawCalls").asInt()).isEqualTo(2);
    assertThat(run.err()).contains("makes 2 draw calls at 0.384 s, 1 over", "flash");
  }

  @Test
  void overBudgetNamesTheCostliestNodeFirst() throws IOException {
    Path scene = scene("menu", LEFT, GEM, RIGHT);
    CliRun.ok("inspect", scene, "--max-draws", 3);

    CliRun run = CliRun.of("inspect", scene, "--json", "--max-draws", 2);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("drawCalls").asInt()).isEqualTo(3);
    assertThat(run.err())
        .containsSubsequence("1 over the budget of 2", "2  gem: the texture changed", "1  left");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"image\": \"cut.png\"", "\"frame\": \"dot\""})
  void damageThatShowsOnlyInDecodingIsToldByEveryCommand(String picture) throws IOException {
    // The header promises more rows than the data holds, and every checksum is sound.
    byte[] png = ImageFiles.png(Pixels.filled(4, 4, -1));
    System.arraycopy(ImageFiles.png(Pixels.filled(4, 9, -1)), 0, png, 0, 33);
    Files.write(project.resolve("cut.png"), png);
    Files.writeString(
        project.resolve("cut.plist"),
        """
        <plist><dict><key>frames</key><dict><key>dot</key><dict>
        <key>frame</key><string>{{0,0},{4,4}}</string><key>sourceSize</key><string>{4,4}</string></dict></dict>
        <key>metadata</key><dict><key>format</key><integer>2</integer>
        <key>pixelFormat</key><string>RGBA4444</string></dict></dict></plist>
        """);
    Path scene =
        Files.writeString(
            project.resolve("cut.scene.json"),
            """
            {"format": 1, "size": [48, 16], "atlases": ["cut.plist"],
             "root": {"type": "Sprite", "position": [8, 8], %s}}
            """
                .formatted(picture));
    Path capture = elsewhere.resolve("cut.bscap");

    assertThat(
            List.of(
                CliRun.ok("inspect", scene).out(),
                CliRun.ok("render", scene, "-o", elsewhere.resolve("frame.png")).err(),
                CliRun.ok("capture", scene, "-o", capture).err(),
                CliRun.ok("inspect", capture).out()))
        .allSatisfy(
            told ->
                assertThat(told)
                    .containsOnlyOnce("cut.png cannot be read: the PNG image is damaged"));
  }
}
