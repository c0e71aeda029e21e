package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.app.cli.CliRun;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a peer does, the stand-in game draws on, and can still be captured afterwards. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AgentPeersTest {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir Path folder;
  private final List<Socket> peers = new ArrayList<>();
  private StandInGame game;
  private RunningGame announced;

  @BeforeEach
  void start() throws Exception {
    game = new StandInGame(StandInBuild.DESKTOP, folder);
    announced = game.announced();
  }

  @AfterEach
  void theGameStillWorks() throws IOException {
    try (GameLink link = announced.connect(PATIENCE)) {
      assertThat(link.capture().frame().drawCount()).isEqualTo(22);
      game.assertUndisturbed();
    } finally {
      game.close();
      for (Socket peer : peers) {
        peer.close();
      }
    }
  }

  private Socket send(byte[]... messages) throws IOException {
    Socket peer = new Socket(announced.address().host(), announced.address().port());
    peers.add(peer);
    peer.getOutputStream().write(Messages.join(messages));
    return peer;
  }

  /** A socket that is closed with bytes unread resets, which may take its last answer with it. */
  private static byte[] answersUntilClosed(Socket peer) throws IOException {
    try {
      peer.shutdownOutput();
      return peer.getInputStream().readAllBytes();
    } catch (SocketException reset) {
      return new byte[0];
    }
  }

  private byte[] hello() {
    return Messages.hello(1, announced.token());
  }

  @Test
  void itListensOnLoopbackAlone() throws IOException {
    String port = ":%04X 00000000:0000 0A".formatted(announced.address().port());
    assertThat(Files.readAllLines(Path.of("/proc", game.pid(), "net/tcp")))
        .filteredOn(line -> line.contains(port))
        .singleElement()
        .asString()
        .contains("0100007F" + port);
  }

  @Test
  void onlyTheTokenOpensIt() throws IOException {
    String token = announced.token();
    for (String wrong : List.of("", token.substring(1), token + "0", "0".repeat(32))) {
      assertThatThrownBy(() -> GameLink.to(announced.address(), wrong, PATIENCE))
          .hasMessageContaining("the token is wrong");
    }
    assertThat(new String(answersUntilClosed(send(Messages.CAPTURE)), UTF_8))
        .endsWith("the game makes a new one each time that it starts");
    assertThat(answersUntilClosed(send("GET / HTTP/1.1\r\n\r\n".getBytes(UTF_8)))).isEmpty();

    Path out = folder.resolve("forwarded.bscap");
    CliRun.ok("capture", "--game", announced.address(), "--token", token, "-o", out);
    assertThat(out).isNotEmptyFile();
  }

  @Test
  void anotherReleaseIsToldToUpdateTheAgent() throws IOException {
    for (byte[] newer :
        List.of(
            Messages.hello(2, announced.token()),
            Messages.join(hello(), Messages.of(99, new byte[7])))) {
      assertThat(new String(answersUntilClosed(send(newer)), UTF_8)).contains("batchscope agent");
    }
  }

  @Test
  void aMutatedGreetingIsNeverWelcomed() throws IOException {
    Random random = new Random(16);
    for (int i = 0; i < 60; i++) {
      byte[] answer = answersUntilClosed(send(Messages.mutated(hello(), 64, random)));
      assertThat(answer.length == 0 || answer[4] == 3).as("silence or a refusal").isTrue();
    }
  }

  @Test
  void mutatedRequestsDoNoHarm() throws IOException {
    Random random = new Random(17);
    for (int i = 0; i < 30; i++) {
      answersUntilClosed(send(hello(), Messages.mutated(Messages.CAPTURE, 9, random)));
    }
  }

  @Test
  void silentStrangersDoNotLockTheUserOut() throws IOException {
    for (int i = 0; i < 30; i++) {
      send(new byte[i % 5]);
    }
  }

  @Test
  void aPeerThatAsksAndNeverReadsDoesNotStallTheGame() throws IOException {
    Socket greedy = send(hello());
    for (int i = 0; i < 40; i++) {
      greedy.getOutputStream().write(Messages.CAPTURE);
      game.report();
    }
  }

  @Test
  void aPeerMayLeaveInTheMiddleOfAFrame() throws IOException {
    try (Socket leaving = send(hello(), Messages.CAPTURE)) {
      assertThat(leaving.getInputStream().readNBytes(100)).startsWith(Messages.WELCOME);
    }
  }
}
