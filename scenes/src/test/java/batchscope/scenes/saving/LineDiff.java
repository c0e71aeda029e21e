package batchscope.scenes.saving;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines that differ between two texts, with their line ends. */
record LineDiff(List<String> removed, List<String> added) {
  static LineDiff between(String before, String after) {
    return new LineDiff(only(before, after), only(after, before));
  }

  private static List<String> only(String text, String other) {
    Map<String, Integer> spare = new HashMap<>();
    of(other).forEach(line -> spare.merge(line, 1, Integer::sum));
    return of(text).stream().filter(line -> spare.merge(line, -1, Integer::sum) < 0).toList();
  }

  static List<String> of(String text) {
    return List.of(text.split("(?<=\n)"));
  }
}
