package batchscope.scenes.project.code;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names that the code puts together as it runs, such as {@code "coin_%02d.png"}. */
final class NamePatterns {
  private static final Pattern GAP = Pattern.compile("%[-0-9.]*+l*+[diusx@]|\\$?\\{[^{}]*+}");

  private final boolean ofFiles;
  private final Map<List<String>, CodeLine> patterns = new LinkedHashMap<>();

  /** A pattern {@code ofFiles} may lack folders in front, and the extension. */
  NamePatterns(boolean ofFiles) {
    this.ofFiles = ofFiles;
  }

  /** Keeps {@code text} if it has a gap, and enough around it to stand for some names only. */
  void add(String text, CodeLine line) {
    List<String> parts = List.of(GAP.split(text, -1));
    if (parts.size() > 1 && String.join("", parts).length() > (ofFiles ? 2 : 0)) {
      patterns.putIfAbsent(parts, line);
    }
  }

  Optional<CodeLine> match(String name) {
    return patterns.entrySet().stream()
        .filter(pattern -> matches(pattern.getKey(), ofFiles ? "/" + name : name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private boolean matches(List<String> parts, String name) {
    String first = (ofFiles ? "/" : "") + parts.get(0);
    int at = name.indexOf(first);
    if (at < 0 || (at > 0 && !ofFiles)) {
      return false;
    }
    at += first.length();
    for (String part : parts.subList(1, parts.size())) {
      at = name.indexOf(part, at);
      if (at < 0) {
        return false;
      }
      at += part.length();
    }
    return true;
  }
}
