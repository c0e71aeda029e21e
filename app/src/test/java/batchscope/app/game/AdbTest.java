package batchscope.app.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Finds and reaches the stand-in game through a script that answers as adb does. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AdbTest {
  private static final String TOKEN = "0123456789abcdef".repeat(2);

  @TempDir Path folder;

  private Path script(String name, String body) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\necho \"$*\" >> '" + folder.resolve("calls") + "'\n" + body);
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  private GameFinder finder(String token, int port) throws IOException {
    String socket =
        "0000000000000000: 00000002 00000000 00010000 0001 01 4711 @batchscope."
            + token
            + ".com.example.game";
    Path adb =
        script(
            "adb",
            """
            case "$*" in
              'devices -l') printf '%%s\\r\\n' '* daemon started successfully' 'List of devices attached' \\
                '10.0.0.7:5555  device product:panther model:Pixel_7 transport_id:1' \\
                'R58M  unauthorized usb:1-1' 'emulator-5554  device model:sdk' '' ;;
              '-s 10.0.0.7:5555 shell cat /proc/net/unix') printf '%%s\\r\\n' 'Num RefCount Path' '%s' '%s' '0: 1 @jdwp-control' ;;
              '-s 10.0.0.7:5555 forward tcp:0 '*) echo %d ;;
              '-s 10.0.0.7:5555 forward --remove '*) ;;
              *) echo 'adb: device still connecting' >&2; exit 1 ;;
            esac
            """
                .formatted(socket, socket, port));
    return new GameFinder(new RunningGames(folder.resolve("games")), new Adb(adb));
  }

  @Test
  void itListsEachGameOnceAndSaysWhichDevicesItCouldNotSearch() throws IOException {
    GameFinder finder = finder(TOKEN, 1);
    GameFinder.Found found = finder.search();

    assertThat(found.games())
        .singleElement()
        .hasToString("com.example.game@10.0.0.7:5555")
        .extracting(ReachableGame::place)
        .isEqualTo("Pixel 7, 10.0.0.7:5555");
    assertThat(found.notes())
        .containsExactly(
            "R58M: unlock the device, and allow USB debugging from this computer",
            "emulator-5554: adb failed: adb: device still connecting");
    for (String name : List.of("", "com.example.game", "com.example.game@10.0.0.7:5555")) {
      assertThat(finder.find(name)).isEqualTo(found.games().get(0));
    }
    assertThatThrownBy(() -> finder.find("tanks")).hasMessageContaining("allow USB debugging");
  }

  @Test
  void itCapturesThroughAPortThatIsForwardedOnlyMeanwhile() throws Exception {
    ReachableGame earlierRun = finder(TOKEN, 1).find("");
    try (StandInGame game = new StandInGame(folder)) {
      RunningGame announced = game.announced();
      int port = announced.address().port();
      ReachableGame restarted = finder(announced.token(), port).findAgain(earlierRun).orElseThrow();
      try (GameLink link = restarted.connect(Duration.ofSeconds(60))) {
        assertThat(link.capture().frame().drawCount()).isEqualTo(22);
      }
      assertThat(Files.readAllLines(folder.resolve("calls")))
          .endsWith(
              "-s 10.0.0.7:5555 forward tcp:0 localabstract:batchscope."
                  + announced.token()
                  + ".com.example.game",
              "-s 10.0.0.7:5555 forward --remove tcp:" + port);
    }
  }

  @Test
  void theAdbThatIsNamedComesBeforeTheSdksAndThatBeforeThePaths() throws IOException {
    Adb onPath = new Adb(script("bin/adb", ""));
    Adb ofSdk = new Adb(script("sdk/platform-tools/adb", ""));
    String path = folder.resolve("bin").toString();
    String sdk = folder.resolve("sdk").toString();

    assertThat(Adb.locate(Map.of(), folder)).isEmpty();
    assertThat(Adb.locate(Map.of("PATH", path), folder)).contains(onPath);
    assertThat(Adb.locate(Map.of("PATH", path, "ANDROID_HOME", sdk), folder)).contains(ofSdk);
    assertThat(Adb.locate(Map.of("ADB", path + "/adb", "ANDROID_HOME", sdk), folder))
        .contains(onPath);
    assertThat(Adb.locate(Map.of("ADB", "none", "PATH", path), folder)).isEmpty();
  }
}
