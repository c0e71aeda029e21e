package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.sample.Sample;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdviseSubcommandTest {
  @TempDir private Path folder;
  private Path capture;

  @BeforeEach
  void copySample() throws IOException {
    capture = Sample.RUNNING_GAME.copyTo(folder.resolve("game"));
  }

  @Test
  void theSavingsAddUpOverAllTheCapturesGiven() throws IOException {
    int draws = CliRun.ok("inspect", capture, "--json").json().get("drawCalls").asInt();

    JsonNode one = CliRun.ok("advise", capture, "--json").json();
    JsonNode two = CliRun.ok("advise", capture, capture, "--json").json();

    assertThat(one.get("before").asInt()).isEqualTo(draws);
    assertThat(one.get("advice"))
        .isNotEmpty()
        .allSatisfy(
            advice -> {
              assertThat(advice.get("kind").asText()).isNotBlank();
              assertThat(advice.get("title").asText()).isNotBlank();
              assertThat(advice.get("nodes")).isNotEmpty();
            });
    int saved = one.get("advice").findValues("saved").stream().mapToInt(JsonNode::asInt).sum();
    assertThat(one.get("after").asInt()).isEqualTo(draws - saved).isLessThan(draws);
    assertThat(two.get("after").asInt()).isEqualTo(2 * (draws - saved));
  }

  @Test
  void aScenesCaptureGetsASheetWhichIsWrittenOnlyOnRequestAndAgainInPlace() throws IOException {
    Path scene = Sample.DEFAULT.copyTo(folder.resolve("scene"));
    CliRun.ok("capture", scene, "-o", folder.resolve("scene.bscap"));
    Path out = folder.resolve("out");

    assertThat(CliRun.ok("advise", folder.resolve("scene.bscap")).out())
        .contains("into sheets", "add --out DIR");
    CliRun.ok("advise", folder.resolve("scene.bscap"), "--out", out);
    JsonNode again =
        CliRun.ok("advise", folder.resolve("scene.bscap"), "--out", out, "--json").json();

    assertThat(again.get("files"))
        .map(JsonNode::asText)
        .contains("advice.txt", "advised-sheet-1.png")
        .allSatisfy(name -> assertThat(out.resolve(name)).isNotEmptyFile());
  }

  @Test
  void badInputIsNamedAndNothingIsWritten() throws IOException {
    Path scene = Sample.DEFAULT.copyTo(folder.resolve("scene"));
    Path ofScene = folder.resolve("scene.bscap");
    CliRun.ok("capture", scene, "-o", ofScene);
    Path cut =
        Files.write(folder.resolve("cut.bscap"), Arrays.copyOf(Files.readAllBytes(capture), 100));

    Map.of(scene, "use optimize", ofScene, "not of the same game", cut, "cut.bscap")
        .forEach(
            (second, message) -> {
              CliRun run = CliRun.of("advise", capture, second, "--out", folder.resolve("out"));
              assertThat(run.status()).isEqualTo(2);
              assertThat(run.err()).contains(message);
            });
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
