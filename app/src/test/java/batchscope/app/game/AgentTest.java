package batchscope.app.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.cli.CliRun;
import batchscope.inspector.analysis.replay.ReplayCheck;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The agent, built into the stand-in game, captured on real GL and replayed. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AgentTest {
  /** The game's 19 batches, and the three draws of its two LayerColors, which it does not count. */
  private static final int DRAWS = 22;

  @TempDir Path folder;

  private Path capture(StandInGame game) {
    Path file = folder.resolve("frame.bscap");
    CliRun.ok("capture", "--game", game.pid(), "-o", file);
    return file;
  }

  private static void assertReplaysExactly(Path file, int draws) throws Exception {
    Frame frame = Capture.open(file).frame();
    assertThat(frame.drawCount()).isEqualTo(draws);
    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend()) {
      assertThat(ReplayCheck.of(backend, frame).orElseThrow().differing().cardinality())
          .as("pixels that differ on %s", context.description())
          .isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DESKTOP", "ES"})
  void aCaptureReplaysAsTheGamesPictureAndLeavesThatAlone(StandInBuild build) throws Exception {
    try (StandInGame game = new StandInGame(build, folder)) {
      capture(game);
      assertReplaysExactly(capture(game), DRAWS);
      game.assertUndisturbed();
    }
  }

  @Test
  void aCaptureStatesTheBatchesAndTheirNodes() throws Exception {
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      Path file = capture(game);
      JsonNode json = CliRun.ok("inspect", file, "--json").json();
      Frame frame = Capture.open(file).frame();

      assertThat(json.get("engineDrawCalls").asInt()).isEqualTo(19);
      assertThat(json.get("draws").findValues("nodes").subList(0, 9))
          .extracting(JsonNode::size)
          .containsExactly(1, 1, 2, 1, 2, 1, 2, 1, 1);
      assertThat(json.get("commands").findValuesAsText("node"))
          .containsSubsequence(
              "sky", "hills", "fireflies", "constellation", "map", "panel", "score")
          .doesNotContain("null");
      assertThat(frame.passes()).hasSize(2);
      assertThat(List.of(frame.submissionIndex(0), frame.submissionIndex(1)))
          .as("the sky is submitted after the hills, and drawn before them")
          .containsExactly(1, 0);
    }
  }

  @Test
  void codeCanWriteACaptureWhichHoldsNoFolderOfItsMachine() throws Exception {
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      game.tell("capture new folder/first.bscap");
      game.logged("wrote");
      Path file = folder.resolve("new folder/first.bscap");
      assertReplaysExactly(file, DRAWS);
      assertThat(Files.readString(file, ISO_8859_1))
          .contains("items/coin.png")
          .doesNotContain("/home/");

      game.tell("capture new folder/first.bscap/second.bscap");
      assertThat(game.logged("second.bscap")).contains("could not write");
      game.assertUndisturbed();
    }
  }

  @Test
  void aPausedGameIsCapturedWhole() throws Exception {
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      game.tell("pause");
      game.report();
      assertThat(Capture.open(capture(game)).frame().passes()).hasSize(2);
    }
  }

  @Test
  void aGameMayRemoveAllItsListeners() throws Exception {
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      game.tell("deafen");
      game.report();
      assertReplaysExactly(capture(game), DRAWS);
    }
  }

  @Test
  void theOneFrameThatGoesOverIsCaught() throws Exception {
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      Path file = folder.resolve("spike.bscap");
      CliRun calm =
          CliRun.of("capture", "--game", game.pid(), "--over", DRAWS, "--timeout", 1, "-o", file);
      assertThat(calm.status()).isEqualTo(1);
      assertThat(calm.err()).contains("No frame went over 22");
      assertThat(file).doesNotExist();
      game.assertUndisturbed();

      CompletableFuture<CliRun> armed =
          CompletableFuture.supplyAsync(
              () -> CliRun.ok("capture", "--game", game.pid(), "--over", DRAWS, "-o", file));
      while (!armed.isDone()) {
        game.tell("spike");
        game.report();
      }
      assertThat(armed.get().out()).contains("42 draw calls");
      assertReplaysExactly(file, 42);
    }
  }

  @Test
  void aChangeOfSceneNeverGivesHalfAFrame() throws Exception {
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      CompletableFuture<List<Integer>> passes =
          CompletableFuture.supplyAsync(
              () -> IntStream.range(0, 8).mapToObj(attempt -> passesOf(capture(game))).toList());
      while (!passes.isDone()) {
        game.tell("switch");
        game.report();
      }
      assertThat(passes.get()).containsOnly(2);
    }
  }

  private static int passesOf(Path file) {
    try {
      return Capture.open(file).frame().passes().size();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void aGameIsListedWhileItRunsAndOnlyItsUserCanReadItsToken() throws Exception {
    try (StandInGame quitting = new StandInGame(StandInBuild.DESKTOP, folder);
        StandInGame killed = new StandInGame(StandInBuild.DESKTOP, folder)) {
      Path announcement =
          Path.of(System.getenv("XDG_DATA_HOME"), "batchscope/games", quitting.pid() + ".game");
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(announcement)))
          .isEqualTo("rw-------");
      assertThat(quitting.announced().token()).hasSize(32).isNotEqualTo(killed.announced().token());
      assertThat(CliRun.ok("games").out())
          .contains(quitting.pid(), killed.pid(), "Fireflies")
          .doesNotContain(quitting.announced().token());
      assertThat(CliRun.of("capture", "--game", "fireflies", "-o", folder.resolve("a.bscap")).err())
          .contains("several games", quitting.pid(), killed.pid());

      assertThat(quitting.quit()).isZero();
      killed.close();
      assertThat(announcement).doesNotExist();
      assertThat(CliRun.ok("games", "--json").json()).isEmpty();
    }
  }

  @Test
  void aReleaseBuildHoldsNoneOfIt() throws Exception {
    String release = Files.readString(StandInBuild.RELEASE.program(), ISO_8859_1);
    String debug = Files.readString(StandInBuild.DESKTOP.program(), ISO_8859_1);
    for (String trace : List.of("batchscope6detail", "getsockname", "token=")) {
      assertThat(debug.contains(trace)).as(trace).isTrue();
      assertThat(release.contains(trace)).as(trace).isFalse();
    }
  }

  @Test
  void writingTheAgentAgainKeepsWhatTheUserChanged() throws IOException {
    assertThat(CliRun.ok("agent", "--out", folder).out()).contains("batchscope::start();");
    Files.writeString(folder.resolve("batchscope.h"), "// mine");

    assertThat(CliRun.ok("agent", "--out", folder).err()).contains("batchscope.h");
    assertThat(folder.resolve("batchscope.h"))
        .hasSameBinaryContentAs(Path.of("../agent/batchscope/batchscope.h"));
    assertThat(folder.resolve("detail").toFile().list())
        .containsExactlyInAnyOrder(Path.of("../agent/batchscope/detail").toFile().list());
  }
}
