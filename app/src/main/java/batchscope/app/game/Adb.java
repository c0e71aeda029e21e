package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Android's debug bridge, through which games on devices are found and reached. */
public record Adb(Path program) {
  private static final int PATIENCE_SECONDS = 15;
  private static final Pattern DEVICE =
      Pattern.compile("(?m)^(\\S+)\\s+(device|unauthorized|offline|no permissions)\\b(.*)");
  private static final Pattern MODEL = Pattern.compile("\\bmodel:(\\S+)");

  /** The agent names its socket after its token and the game, in {@code socket.h}. */
  private static final Pattern AGENT_SOCKET =
      Pattern.compile("(?m)@batchscope\\.([0-9a-f]{32})\\.(\\S*)");

  /**
   * The adb that {@code ADB} names, or else the SDK's, or else the one on the path. One of another
   * version than Android Studio's would restart the server under it, so the SDK's comes first.
   */
  static Optional<Adb> locate(Map<String, String> environment, Path home) {
    if (environment.containsKey("ADB")) {
      return firstProgram(Stream.of(new File(environment.get("ADB"))));
    }
    Stream<String> sdks =
        Stream.of(
            environment.get("ANDROID_HOME"),
            environment.get("ANDROID_SDK_ROOT"),
            home + "/Android/Sdk",
            home + "/Library/Android/sdk",
            home + "/AppData/Local/Android/Sdk");
    String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
    return firstProgram(
        Stream.concat(
                sdks.filter(Objects::nonNull).map(sdk -> sdk + "/platform-tools"),
                Stream.of(path.split(File.pathSeparator, -1)))
            .flatMap(folder -> Stream.of(new File(folder, "adb"), new File(folder, "adb.exe")))
            .filter(File::isAbsolute));
  }

  private static Optional<Adb> firstProgram(Stream<File> candidates) {
    return candidates
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .map(file -> new Adb(file.toPath()));
  }

  /** The games on all devices. {@code notes} hears of each device that could not be searched. */
  List<AndroidGame> games(Consumer<String> notes) throws IOException {
    List<AndroidGame> games = new ArrayList<>();
    for (Matcher device = DEVICE.matcher(run("devices", "-l")); device.find(); ) {
      String serial = device.group(1);
      if (device.group(2).equals("device")) {
        Matcher model = MODEL.matcher(device.group(3));
        try {
          games.addAll(gamesOn(serial, model.find() ? model.group(1).replace('_', ' ') : ""));
        } catch (GameException e) {
          notes.accept(serial + ": " + e.getMessage());
        }
      } else {
        notes.accept(serial + ": " + remedyFor(device.group(2)));
      }
    }
    return games;
  }

  private static String remedyFor(String state) {
    return switch (state) {
      case "unauthorized" -> "unlock the device, and allow USB debugging from this computer";
      case "offline" -> "the device is offline; connect it again";
      default -> "this user may not open the USB device";
    };
  }

  /** A socket is listed again for each connection to it. */
  private List<AndroidGame> gamesOn(String serial, String model) throws IOException {
    return AGENT_SOCKET
        .matcher(run("-s", serial, "shell", "cat", "/proc/net/unix"))
        .results()
        .map(socket -> new AndroidGame(this, serial, model, socket.group(2), socket.group(1)))
        .distinct()
        .sorted(Comparator.comparing(AndroidGame::name))
        .toList();
  }

  /** Returns the port of this machine that now leads to the game. */
  int forward(AndroidGame game) throws IOException {
    String socket = "localabstract:batchscope." + game.token() + "." + game.name();
    String answer = run("-s", game.serial(), "forward", "tcp:0", socket);
    return answer
        .lines()
        .flatMap(line -> GameAddress.parse("localhost:" + line.strip()).stream())
        .findFirst()
        .orElseThrow(() -> new GameException("adb did not say which port it forwards; update it"))
        .port();
  }

  void stopForwarding(String serial, int port) {
    try {
      run("-s", serial, "forward", "--remove", "tcp:" + port);
    } catch (IOException ignored) {
      // The device has been unplugged, and its ports have gone with it.
    }
  }

  /** The output goes through a file, since a server that adb starts could keep a pipe open. */
  private String run(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(List.of(arguments));
    File output = Files.createTempFile("batchscope-adb", ".txt").toFile();
    Process process = null;
    try {
      process =
          new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output).start();
      if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        throw new GameException("adb gave no answer in time");
      }
      String said = new String(Files.readAllBytes(output.toPath()), UTF_8).strip();
      if (process.exitValue() != 0) {
        throw new GameException("adb failed: " + said.substring(said.lastIndexOf('\n') + 1));
      }
      return said;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } finally {
      if (process != null) {
        process.destroy();
      }
      if (!output.delete()) {
        output.deleteOnExit();
      }
    }
  }
}
