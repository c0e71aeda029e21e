package batchscope.app.game;

import static java.util.stream.Collectors.joining;

import batchscope.scenes.file.BadFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the games with the agent: on this machine, and on Android devices if there is an adb. */
public final class GameFinder {
  /** What a search found, and why any device could not be searched. */
  public record Found(List<ReachableGame> games, List<String> notes) {}

  private final RunningGames local;
  private final @Nullable Adb adb;

  public GameFinder(RunningGames local, @Nullable Adb adb) {
    this.local = local;
    this.adb = adb;
  }

  public static GameFinder ofThisUser() {
    Path home = Path.of(System.getProperty("user.home"));
    return new GameFinder(
        RunningGames.ofThisUser(), Adb.locate(System.getenv(), home).orElse(null));
  }

  public boolean hasAdb() {
    return adb != null;
  }

  /** The games on this machine, which takes no time. */
  public Found searchHere() throws BadFileException {
    return new Found(List.copyOf(local.list()), List.of());
  }

  /** Those on this machine, and then those on devices. */
  public Found search() throws BadFileException {
    List<ReachableGame> games = new ArrayList<>(local.list());
    List<String> notes = new ArrayList<>();
    try {
      games.addAll(adb == null ? List.of() : adb.games(notes::add));
    } catch (IOException e) {
      notes.add(String.valueOf(e.getMessage()));
    }
    return new Found(games, notes);
  }

  /**
   * The game with this name or process ID, or the only one if {@code wanted} is empty. Devices are
   * searched only if this machine has no such game.
   */
  public ReachableGame find(String wanted) throws IOException {
    Found found = searchHere();
    if (found.games.stream().noneMatch(game -> answersTo(game, wanted))) {
      found = search();
    }
    String notes = found.notes.stream().map(". "::concat).collect(joining());
    if (found.games.isEmpty()) {
      throw new GameException(
          "no game with the agent is running; see 'batchscope agent --help', and run a debug build"
              + notes);
    }
    List<ReachableGame> matching =
        found.games.stream().filter(game -> answersTo(game, wanted)).toList();
    if (matching.isEmpty()) {
      throw new GameException(
          "no running game is called " + wanted + "; there is " + names(found.games) + notes);
    }
    if (matching.size() > 1) {
      throw new GameException(
          "several games are running; give the name or process ID of one: " + names(matching));
    }
    return matching.get(0);
  }

  /** The game if it still runs, or else a later run of it. */
  public Optional<ReachableGame> findAgain(ReachableGame game) throws BadFileException {
    List<ReachableGame> games = (game instanceof AndroidGame ? search() : searchHere()).games;
    return games.contains(game)
        ? Optional.of(game)
        : games.stream().filter(game::isSameProgramAs).findFirst();
  }

  private static boolean answersTo(ReachableGame game, String wanted) {
    return wanted.isEmpty()
        || wanted.equalsIgnoreCase(game.name())
        || wanted.equals(game.toString())
        || (game instanceof RunningGame here && wanted.equals(Long.toString(here.pid())));
  }

  private static String names(List<ReachableGame> games) {
    return games.stream().map(ReachableGame::toString).collect(joining(", "));
  }
}
