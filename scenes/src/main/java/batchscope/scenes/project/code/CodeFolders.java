package batchscope.scenes.project.code;

import batchscope.scenes.file.FileTrees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files of a game's own code. */
final class CodeFolders {
  private static final Pattern SOURCE = Pattern.compile("(?i).*\\.(cpp|cc|cxx|h|hpp|mm|lua|js|ts)");

  /** Where Cocos2d-x's templates and most games keep their code. */
  private static final Pattern USUAL = Pattern.compile("(?i)classes|src|sources?|scripts?|lua|js");

  private static final String NATIVE_PART_OF_SCRIPTED_GAME = "frameworks/runtime-src/Classes";

  /** The engine, and what builds make. */
  private static final Pattern NOT_THE_GAMES =
      Pattern.compile(
          "(?i)\\..*|cocos(2d.*|studio)?|framework|node_modules|build|publish|simulator|runtime|proj\\..*|jsb(_\\w+)?\\.js");

  /** A Studio project often lies a folder or two down in its game's. */
  private static final int LEVELS_UP = 3;

  private static final int LEVELS_DOWN = 16;

  /** A larger file is generated, or a library. */
  private static final long MOST_BYTES = 4 << 20;

  private CodeFolders() {}

  /**
   * The folders of code at the nearest level above the resources that has any, with those among the
   * resources, and the loose files of code beside them.
   */
  static List<Path> beside(Path resources) {
    List<Path> found = new ArrayList<>(mayBeAGames(resources) ? usualIn(resources) : List.of());
    List<Path> above =
        FileTrees.upFrom(resources)
            .skip(1)
            .limit(LEVELS_UP)
            .takeWhile(CodeFolders::mayBeAGames)
            .toList();
    above.stream()
        .map(CodeFolders::usualIn)
        .filter(folders -> !folders.isEmpty())
        .findFirst()
        .ifPresent(found::addAll);
    above.stream()
        .limit(1)
        .flatMap(CodeFolders::entriesOf)
        .filter(Files::isRegularFile)
        .filter(CodeFolders::holdsCode)
        .forEach(found::add);
    return found;
  }

  /** The {@code src} of a user's home holds all their programs, and its name is the user's own. */
  private static boolean mayBeAGames(Path folder) {
    return folder.getParent() != null && !folder.equals(Path.of(System.getProperty("user.home")));
  }

  /** The code of a place, in parts that lie beside {@code folder} rather than around it. */
  static Stream<Path> partsBeside(Path place, Path folder) {
    return folder.startsWith(place)
        ? gamesEntriesOf(place)
            .filter(CodeFolders::holdsCode)
            .flatMap(entry -> partsBeside(entry, folder))
        : Stream.of(place);
  }

  private static List<Path> usualIn(Path folder) {
    return Stream.concat(
            entriesOf(folder).filter(entry -> matches(USUAL, entry)),
            Stream.of(folder.resolve(NATIVE_PART_OF_SCRIPTED_GAME)))
        .filter(CodeFolders::holdsCode)
        .toList();
  }

  static boolean holdsCode(Path place) {
    return sourcesIn(place).findAny().isPresent();
  }

  /**
   * The end of a place's path that is the game's own: from the game's folder, if the project lies
   * in that too.
   */
  static Path pathInGame(Path place, Path resources) {
    int depth =
        place.endsWith(NATIVE_PART_OF_SCRIPTED_GAME)
            ? Path.of(NATIVE_PART_OF_SCRIPTED_GAME).getNameCount()
            : 1;
    boolean holdsProject =
        FileTrees.upFrom(place)
            .skip(depth)
            .limit(1)
            .filter(CodeFolders::mayBeAGames)
            .anyMatch(resources::startsWith);
    return place.subpath(
        Math.max(0, place.getNameCount() - (holdsProject ? depth + 1 : 1)), place.getNameCount());
  }

  static Stream<Path> sourcesIn(Path place) {
    return sourcesIn(place, LEVELS_DOWN);
  }

  private static Stream<Path> sourcesIn(Path place, int levels) {
    if (Files.isRegularFile(place)) {
      return Stream.of(place)
          .filter(file -> matches(SOURCE, file) && file.toFile().length() <= MOST_BYTES);
    }
    // Opening anything else, such as a named pipe, could wait for ever.
    return levels == 0 || !Files.isDirectory(place)
        ? Stream.empty()
        : gamesEntriesOf(place).flatMap(entry -> sourcesIn(entry, levels - 1));
  }

  private static Stream<Path> gamesEntriesOf(Path folder) {
    return entriesOf(folder).filter(entry -> !matches(NOT_THE_GAMES, entry));
  }

  private static boolean matches(Pattern name, Path file) {
    return name.matcher(String.valueOf(file.getFileName())).matches();
  }

  private static Stream<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList().stream();
    } catch (IOException | UncheckedIOException notAFolder) {
      return Stream.empty();
    }
  }
}
