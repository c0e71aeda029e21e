package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
  private static final int RED = 0xff0000ff;
  private static final int BLUE = 0x0000ffff;
  private static final int BLACK = 0x000000ff;

  @TempDir Path folder;
  private Path scene;

  @BeforeEach
  void writeScene() throws IOException {
    Files.write(folder.resolve("red.png"), ImageFiles.png(Pixels.filled(10, 10, RED)));
    Files.write(folder.resolve("blue.png"), ImageFiles.png(Pixels.filled(10, 10, BLUE)));
    scene =
        write(
            "three.scene.json",
            """
            {"format": 1, "size": [30, 10], "projection": "2D", "root": {"type": "Node", "children": [
              {"type": "Sprite", "name": "左", "image": "red.png", "position": [5, 5]},
              {"type": "Sprite", "name": "middle", "image": "red.png", "position": [15, 5]},
              {"type": "RenderTexture", "name": "card", "size": [10, 10], "position": [25, 5],
               "children": [{"type": "Sprite", "image": "blue.png", "position": [5, 5]}]}
            ]}}
            """);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Pixels render(String option) throws IOException {
    CliRun.ok("render", scene, "-o", folder.resolve("out.png"), option);
    return ImageFiles.readStraight(folder.resolve("out.png"));
  }

  @Test
  void theTableSaysWhyEachBatchBegan() {
    assertThat(CliRun.ok("inspect", scene).out())
        .contains("Batch 0: 2 commands", "左", "red.png → blue.png", "3 draw calls, 8 commands");
  }

  @Test
  void jsonListsEveryCommandWithNullForWhatItLacks() throws IOException {
    JsonNode commands = CliRun.ok("inspect", scene, "--json").json().get("commands");

    assertThat(commands.findValuesAsText("type"))
        .startsWith("TRIANGLES", "TRIANGLES", "GROUP", "CUSTOM");
    assertThat(commands.get(0).get("materialId").asText()).matches("[0-9a-f]{8}");
    assertThat(commands.get(1).get("mv").get(12).asInt()).isEqualTo(10);
    for (String key : new String[] {"texture", "blend", "count", "draw", "materialId"}) {
      assertThat(commands.get(2).get(key).isNull()).as(key).isTrue();
    }
  }

  @Test
  void uptoStopsInsideABatchAndShowsARenderTexture() throws IOException {
    Pixels first = render("--upto=0");

    assertThat(new int[] {first.at(5, 5), first.at(15, 5)}).containsExactly(RED, BLACK);
    assertThat(render("--upto=5")).isEqualTo(Pixels.filled(10, 10, BLUE));
  }

  @Test
  void sizeAndOriginFrameTheScene() throws IOException {
    assertThat(render("--origin=-20,0").at(5, 5)).isEqualTo(BLUE);
    assertThat(render("--size=7x3")).isEqualTo(Pixels.filled(7, 3, RED));
  }

  @Test
  void aShaderErrorIsAProblemAtTheUsersLine() throws IOException {
    write("bad.fsh", "\ufeffvoid main() {\r\n  gl_FragColor = nope;\r\n}\r\n");
    Path shaded =
        write(
            "shaded.scene.json",
            """
            {"format": 1, "size": [16, 16], "programs": {"p": {"fragment": "bad.fsh"}},
             "root": {"type": "Sprite", "name": "s", "image": "red.png", "program": "p"}}
            """);

    JsonNode problem = CliRun.ok("inspect", shaded, "--json").json().get("problems").get(0);

    assertThat(problem.get("node").asText()).isEqualTo("s");
    assertThat(problem.get("message").asText()).startsWith("bad.fsh:2: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gone.scene.json  |              | no such file",
        "empty.scene.json | ''           | the file is empty",
        "cut.scene.json   | {            | ends too early",
        "other.json       | {}           | not a Batchscope scene",
        "notes.txt        | hello        | not a scene",
        "empty.csd        | ''           | the file is empty",
        "cut.csd          | <GameFile><C | malformed XML",
        "cut.tmx          | <map         | malformed XML"
      })
  void aBadFileGetsOneMessageAndStatusTwo(String name, String text, String cause)
      throws IOException {
    Path file = text == null ? folder.resolve(name) : write(name, text);

    CliRun run = CliRun.of("inspect", file);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines()).singleElement().asString().contains(name, cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--upto=8       | the frame has 0 to 7",
        "--size=0x5     | such as 960x640",
        "--size=20000x5 | 16384",
        "--origin=left  | such as 480,320",
        "--time=-1      | such as 1.5",
        "--root=nowhere | no such folder",
        "--sise=1x1     | --size"
      })
  void aBadOptionSaysWhatWasExpected(String option, String advice) {
    CliRun run = CliRun.of("render", scene, "-o", folder.resolve("out.png"), option);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(advice);
    assertThat(folder.resolve("out.png")).doesNotExist();
  }

  @Test
  void renderingNeverOverwritesAScene() {
    assertThat(CliRun.of("render", scene, "-o", scene).status()).isEqualTo(2);
    assertThat(scene).content().startsWith("{");
  }
}
