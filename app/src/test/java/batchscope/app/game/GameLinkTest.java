package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.cli.CliRun;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code capture --game} against a server that answers as no agent should. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GameLinkTest {
  @TempDir Path folder;

  private Path out() {
    return folder.resolve("frame.bscap");
  }

  private CliRun captureFrom(byte[] answer, boolean hangsUp) throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      CompletableFuture<Void> served =
          CompletableFuture.runAsync(() -> serve(server, answer, hangsUp));
      String address = "127.0.0.1:" + server.getLocalPort();
      double timeout = hangsUp ? 60 : 0.3;
      CliRun run =
          CliRun.of(
              "capture", "--game", address, "--token", "t", "--timeout", timeout, "-o", out());
      served.join();
      return run;
    }
  }

  private static void serve(ServerSocket server, byte[] answer, boolean hangsUp) {
    try (Socket peer = server.accept()) {
      peer.getOutputStream().write(answer);
      if (hangsUp) {
        peer.shutdownOutput();
      }
      peer.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (IOException leftEarly) {
      // Batchscope may stop reading as soon as it has seen enough.
    }
  }

  private void assertRefused(CliRun run, String words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words).doesNotContain("internal error");
    assertThat(out()).doesNotExist();
  }

  private static byte[] welcomeAnd(byte[]... parts) {
    return Messages.join(Messages.WELCOME, Messages.join(parts));
  }

  @Test
  void eachWrongAnswerHasItsOwnWords() throws IOException {
    byte[] frameKind = {5};
    assertRefused(captureFrom(new byte[0], true), "the connection was lost");
    assertRefused(
        captureFrom("HTTP/1.1 400".getBytes(UTF_8), true), "not that of a Batchscope agent");
    assertRefused(
        captureFrom(welcomeAnd(Messages.WELCOME), true), "not that of a Batchscope agent");
    assertRefused(captureFrom(welcomeAnd(Messages.number(-1), frameKind), true), "not that of");
    assertRefused(captureFrom(welcomeAnd(Messages.number(500 << 20), frameKind), true), "was lost");
    assertRefused(captureFrom(welcomeAnd(Messages.of(5, new byte[9])), true), "damaged");
    assertRefused(
        captureFrom(Messages.of(3, "no\033[2J".getBytes(UTF_8)), true), "refused: no\\u001b");
  }

  @Test
  void aGameThatHangsIsGivenUpOn() throws IOException {
    assertRefused(captureFrom(new byte[0], false), "no answer in time");
    assertRefused(captureFrom(Messages.WELCOME, false), "no answer in time");
    assertRefused(
        captureFrom(welcomeAnd(Messages.number(99), new byte[] {5, 6}), false),
        "no answer in time");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aMutatedFrameIsSavedWholeOrRefusedClearly() throws Exception {
    byte[] file;
    try (StandInGame game = new StandInGame(StandInBuild.DESKTOP, folder)) {
      game.tell("capture real.bscap");
      game.logged("wrote");
      file = Files.readAllBytes(folder.resolve("real.bscap"));
    }
    byte[] answer = welcomeAnd(Messages.of(5, Arrays.copyOfRange(file, 24, file.length)));
    assertThat(captureFrom(answer, true).status()).isZero();

    Random random = new Random(16);
    int refused = 0;
    for (int i = 0; i < 60; i++) {
      Files.deleteIfExists(out());
      CliRun run = captureFrom(Messages.mutated(answer, 16 << (i % 12), random), true);
      if (run.status() == 0) {
        CliRun.ok("inspect", out());
      } else {
        assertRefused(run, "127.0.0.1");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(20);
  }

  @Test
  void badOptionsAreRefusedBeforeAnyConnection() {
    assertRefused(CliRun.of("capture", "-o", out()), "either --game, or a FILE");
    assertRefused(CliRun.of("capture", "a.csd", "--game", "-o", out()), "either --game, or a FILE");
    assertRefused(CliRun.of("capture", "--game", "--time", 1, "-o", out()), "either --game");
    assertRefused(CliRun.of("capture", "a.csd", "--over", 3, "-o", out()), "--game");
    assertRefused(CliRun.of("capture", "--game", "--over", -2, "-o", out()), "cannot be -2");
    assertRefused(CliRun.of("capture", "--game", "--timeout", 0, "-o", out()), "more than 0");
    assertRefused(CliRun.of("capture", "--game", "phone:7317", "-o", out()), "needs --token");
    assertRefused(CliRun.of("capture", "--game", "-o", out()), "no game with the agent is running");
  }

  @Test
  void attachSaysWhyItHasNoGameBeforeItOpensAWindow() {
    assertRefused(CliRun.of("attach", "127.0.0.1:1"), "needs --token");
  }

  @Test
  void anAgentThatCannotBeAttachedToEndsTheLinkWithItsReason() throws Exception {
    byte[] answer = welcomeAnd(Messages.of(3, "update it".getBytes(UTF_8)));
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      CompletableFuture<Void> served =
          CompletableFuture.runAsync(() -> serve(server, answer, false));
      GameAddress address = new GameAddress("127.0.0.1", server.getLocalPort());
      CompletableFuture<String> ended = new CompletableFuture<>();
      LiveLink.to(new ForwardedGame(address, "t"), Duration.ofSeconds(60))
          .start(
              new LiveLink.Listener() {
                @Override
                public void counted(List<FrameCounts> frames) {}

                @Override
                public void fellSilent() {}

                @Override
                public void ended(String why) {
                  ended.complete(why);
                }
              });
      assertThat(ended.get()).isEqualTo(address + " refused: update it");
      served.join();
    }
  }
}
