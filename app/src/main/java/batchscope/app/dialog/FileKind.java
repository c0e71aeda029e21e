package batchscope.app.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A line in a file chooser's list of types. Suffixes are in lower case. */
public record FileKind(String description, List<String> suffixes) {
  public static FileKind of(String description, String suffix) {
    return new FileKind(description + " (" + suffix + ")", List.of(suffix));
  }

  private static Optional<String> suffixOf(String name, List<FileKind> kinds) {
    return kinds.stream()
        .flatMap(kind -> kind.suffixes.stream())
        // GTK selects all before the last dot, so typing a name turns ".scene.json" into ".json".
        .flatMap(suffix -> Stream.of(suffix, suffix.substring(suffix.lastIndexOf('.'))))
        .filter(name.toLowerCase(Locale.ROOT)::endsWith)
        .findFirst();
  }

  /**
   * Gives {@code typed} this kind's suffix if it has no known suffix, or still has the suggested
   * one, because not every file chooser does so. Any other known suffix is kept.
   */
  Path complete(Path typed, Path suggestion, List<FileKind> kinds) {
    String name = String.valueOf(typed.getFileName());
    String suffix = suffixOf(name, kinds).orElse("");
    boolean suggested = suggestion.toString().endsWith(suffix);
    if (suffixes.contains(suffix) || !suggested) {
      return typed;
    }
    return typed.resolveSibling(
        name.substring(0, name.length() - suffix.length()) + suffixes.get(0));
  }
}
