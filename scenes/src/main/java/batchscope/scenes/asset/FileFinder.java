package batchscope.scenes.asset;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.file.AssetPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds files as the author's machine did: with either slash, and in any letter case. It goes by
 * folder listings, so a wrong case is noticed on Windows and macOS too.
 */
final class FileFinder {
  private final Path root;

  /** For each folder, its names by their folded form. */
  private final Map<Path, Map<String, List<String>>> listings = new HashMap<>();

  FileFinder(Path root) {
    this.root = root;
  }

  /** The file, or null. Reports a wrong letter case, and several files that could be meant. */
  @Nullable AssetFile find(String reference, ProblemReporter reporter) {
    Path wanted = relativePath(reference);
    if (wanted == null) {
      return null;
    }
    Path path = root;
    StringJoiner key = new StringJoiner("/");
    boolean wrongCase = false;
    for (Path segment : wanted) {
      String name = segment.toString();
      if (!name.equals("..")) {
        List<String> matches = listing(path).getOrDefault(AssetPath.folded(name), List.of());
        if (matches.isEmpty()) {
          return null;
        }
        if (!matches.contains(name)) {
          if (matches.size() > 1) {
            String message = "%s could mean any of %s. Spell it as one of them.";
            reporter.report(
                Severity.ERROR, Problem.LETTER_CASE, message.formatted(reference, matches));
            return null;
          }
          wrongCase |= !AssetPath.composed(name).equals(AssetPath.composed(matches.get(0)));
          name = matches.get(0);
        }
      }
      // Going up from a linked folder must lead back where its name came from.
      path = path.resolve(name).normalize();
      key.add(name);
    }
    if (!Files.isRegularFile(path)) {
      return null;
    }
    if (wrongCase) {
      String message =
          "%s is spelled %s on disk. It loads on Windows, but not on a case-sensitive device such as"
              + " Android or iOS. Make the two agree.";
      reporter.report(Severity.WARNING, Problem.LETTER_CASE, message.formatted(reference, key));
    }
    return new AssetFile(key.toString(), path.normalize());
  }

  /** Null for a file on another drive, and for what is no path here. */
  private @Nullable Path relativePath(String reference) {
    Path file = new AssetPath(reference).in(root);
    return file != null && Objects.equals(file.getRoot(), root.getRoot())
        ? root.relativize(file)
        : null;
  }

  /** The names in the root folder itself. */
  Stream<String> topLevelNames() {
    return listing(root).values().stream().flatMap(List::stream);
  }

  /** The folders looked into so far. */
  List<Path> folders() {
    return listings.keySet().stream().map(Path::normalize).distinct().toList();
  }

  void forgetListings() {
    listings.clear();
  }

  private Map<String, List<String>> listing(Path folder) {
    return listings.computeIfAbsent(folder, FileFinder::list);
  }

  private static Map<String, List<String>> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .map(entry -> entry.getFileName().toString())
          .sorted()
          .collect(Collectors.groupingBy(AssetPath::folded));
    } catch (IOException | UncheckedIOException e) {
      return Map.of();
    }
  }
}
