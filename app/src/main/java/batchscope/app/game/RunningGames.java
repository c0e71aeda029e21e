package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder in which each agent announces its game, in a file named after the process. */
public final class RunningGames {
  private static final Pattern FILE_NAME = Pattern.compile("(\\d{1,18})\\.game");
  private static final int MAX_FILE_BYTES = 8_192;

  /** A process's start is worked out from the time of booting, which shifts as the clock is set. */
  private static final Duration CLOCK_SLACK = Duration.ofMinutes(1);

  /** A container may share the folder, and its games look dead from here. */
  private static final Duration KEPT_WHEN_DEAD = Duration.ofDays(7);

  private final Path folder;

  public RunningGames(Path folder) {
    this.folder = folder;
  }

  public static RunningGames ofThisUser() {
    return new RunningGames(DataFolder.ofThisUser().resolve("games"));
  }

  /** The games that are alive, by name. */
  public List<RunningGame> list() throws BadFileException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .flatMap(file -> read(file).stream())
          .sorted(Comparator.comparing(RunningGame::name).thenComparing(RunningGame::pid))
          .toList();
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }

  /**
   * A game that was killed leaves its file behind, and its process ID may go to another program.
   */
  private static Optional<RunningGame> read(Path file) {
    Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
    if (!name.matches() || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    long pid = Long.parseLong(name.group(1));
    try {
      Instant written = Files.getLastModifiedTime(file).toInstant();
      if (wasAliveSince(pid, written)) {
        try (InputStream in = Files.newInputStream(file)) {
          return parse(pid, new String(in.readNBytes(MAX_FILE_BYTES), UTF_8));
        }
      }
      if (written.plus(KEPT_WHEN_DEAD).isBefore(Instant.now())) {
        Files.delete(file);
      }
      return Optional.empty();
    } catch (IOException goneWithItsGame) {
      return Optional.empty();
    }
  }

  private static boolean wasAliveSince(long pid, Instant time) {
    return pid == (int) pid
        && ProcessHandle.of(pid)
            .map(process -> process.info().startInstant().orElse(time))
            .filter(start -> !start.isAfter(time.plus(CLOCK_SLACK)))
            .isPresent();
  }

  private static Optional<RunningGame> parse(long pid, String text) {
    Map<String, String> values =
        text.lines()
            .map(line -> line.split("=", 2))
            .filter(pair -> pair.length == 2)
            .collect(toMap(pair -> pair[0], pair -> pair[1], (first, later) -> first));
    return GameAddress.parse("127.0.0.1:" + values.get("port"))
        .map(
            address ->
                new RunningGame(
                    values.getOrDefault("name", ""),
                    pid,
                    values.getOrDefault("engine", ""),
                    address,
                    values.getOrDefault("token", "")));
  }
}
