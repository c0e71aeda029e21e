package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.capture.Capture;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.sample.Sample;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import net.jpountz.lz4.LZ4FrameInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCaptureCommandsTest {
  @TempDir private Path folder;
  private Path capture;

  @BeforeEach
  void copySample() throws IOException {
    capture = Sample.RUNNING_GAME.copyTo(folder);
  }

  @Test
  void inspectNamesTheEngineAndHoldsTheRealCountToABudget() throws IOException {
    JsonNode json = CliRun.ok("inspect", capture, "--json").json();
    int draws = json.get("drawCalls").asInt();

    assertThat(json.get("engine").asText()).isNotBlank();
    assertThat(json.get("engineDrawCalls").asInt()).isBetween(1, draws);
    assertThat(json.get("draws").findValues("causes"))
        .hasSize(draws)
        .anyMatch(causes -> causes.toString().contains("pass"));
    assertThat(CliRun.of("inspect", capture, "--max-draws", draws).status()).isZero();
    assertThat(CliRun.of("inspect", capture, "--max-draws", draws - 1).status()).isEqualTo(1);
  }

  @Test
  void theReplayIsTheScreenshotAndACopyIsTheSameFrame() throws IOException {
    CliRun.ok("render", capture, "--screenshot", "-o", folder.resolve("game.png"));
    CliRun replay = CliRun.ok("render", capture, "-o", folder.resolve("replay.png"));
    CliRun.ok("capture", capture, "-o", folder.resolve("copy.bscap"));

    // On another driver than the sample's, the difference is only a hint.
    assertThat(replay.err()).doesNotContain("warning", "error");
    Pixels screenshot = Capture.open(capture).frame().game().orElseThrow().screenshot();
    assertThat(ImageIO.read(folder.resolve("game.png").toFile()).getRGB(5, 5) << 8)
        .isEqualTo(screenshot.at(5, 5) & ~0xff);
    assertThat(CliRun.ok("diff", capture, folder.resolve("copy.bscap")).out()).contains("the same");
  }

  @Test
  void aReplayThatDiffersSaysByHowMuchAndWhere() throws IOException {
    Pixels screenshot = Capture.open(capture).frame().game().orElseThrow().screenshot();
    byte[] content = unpacked(capture);
    int pixels =
        new String(content, StandardCharsets.ISO_8859_1).indexOf("screenshot")
            + "screenshot".length()
            + 1
            + Integer.BYTES;
    for (int at = pixels; at < pixels + 10 * 4 * screenshot.width(); at++) {
      content[at] ^= (byte) 0x80;
    }
    Capture.fromAgent(content).save(folder.resolve("other.bscap"));

    assertThat(CliRun.ok("inspect", folder.resolve("other.bscap")).out())
        .contains("warning [replay-differs]", "by up to 128 levels", " at 0, 0");
  }

  private static byte[] unpacked(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(24);
      return new LZ4FrameInputStream(in).readAllBytes();
    }
  }

  @Test
  void aSceneHasNoScreenshot() throws IOException {
    CliRun run =
        CliRun.of(
            "render", Sample.DEFAULT.copyTo(folder), "--screenshot", "-o", folder.resolve("a.png"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("has no screenshot");
  }
}
