package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.frame.RevisedCommand;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a move by local Z and one by global Z have in common. */
final class FamilyMoves {
  /** Each candidate is counted by batching every capture, so only the likeliest are tried. */
  private static final int MOST_CANDIDATES = 24;

  private FamilyMoves() {}

  /** The families that are in the most draws, as {@code familiesOf} a command gives them. */
  static List<NodeFamily> busiest(
      List<RevisedCapture> captures,
      BiFunction<CapturedFrame, RevisedCommand, Stream<NodeFamily>> familiesOf) {
    Map<NodeFamily, Integer> draws = new LinkedHashMap<>();
    for (RevisedCapture capture : captures) {
      for (List<RevisedCommand> batch : capture.revision().batches()) {
        batch.stream()
            .flatMap(revised -> familiesOf.apply(capture.captured(), revised))
            .distinct()
            .forEach(family -> draws.merge(family, 1, Integer::sum));
      }
    }
    return draws.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(MOST_CANDIDATES)
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * The families that lie wholly beyond the last of {@code moved}, in the direction of the move.
   * They go along, so that what covers the moved nodes still does in frames that were not captured.
   * A family that is not known is null.
   */
  static Set<@Nullable NodeFamily> beyond(
      List<@Nullable NodeFamily> inOrder, Set<NodeFamily> moved, boolean later) {
    List<@Nullable NodeFamily> ahead = new ArrayList<>(inOrder);
    if (!later) {
      Collections.reverse(ahead);
    }
    int end = ahead.size();
    while (end > 0 && !moved.contains(ahead.get(end - 1))) {
      end--;
    }
    Set<@Nullable NodeFamily> beyond =
        new LinkedHashSet<>(ahead.subList(end == 0 ? ahead.size() : end, ahead.size()));
    ahead.subList(0, end).stream().filter(Objects::nonNull).forEach(beyond::remove);
    return beyond;
  }
}
