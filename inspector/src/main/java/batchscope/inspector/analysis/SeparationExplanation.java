package batchscope.inspector.analysis;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Why two drawing commands, neighbours or not, are not in one batch.
 *
 * @param differences what would keep them apart even as neighbours
 * @param between the causes of the first {@link #MOST_LISTED} batches that begin between them, less
 *     those that only repeat a difference
 */
public record SeparationExplanation(
    FrameCommand earlier,
    FrameCommand later,
    List<BreakExplanation> differences,
    List<BreakExplanation> between) {
  public static final int MOST_LISTED = 20;

  /** Both commands must make a draw call. Their order does not matter. */
  public static SeparationExplanation of(Frame frame, int one, int other) {
    int earlier = Math.min(one, other);
    int later = Math.max(one, other);
    int first = frame.drawOf(earlier);
    int last = frame.drawOf(later);
    List<BreakExplanation> differences =
        first == last ? List.of() : BreakExplanations.ofMaterials(frame, earlier, later);
    List<BreakExplanation> between =
        IntStream.rangeClosed(first + 1, Math.min(last, first + MOST_LISTED))
            .mapToObj(draw -> BreakExplanations.of(frame, draw))
            .flatMap(List::stream)
            .filter(
                each ->
                    last > first + 1
                        || differences.stream().noneMatch(own -> own.cause() == each.cause()))
            .toList();
    return new SeparationExplanation(
        new FrameCommand(frame, earlier), new FrameCommand(frame, later), differences, between);
  }

  /** How many batches begin after the earlier command, up to the later one's. */
  public int breaks() {
    return later.frame().drawOf(later.index()) - later.frame().drawOf(earlier.index());
  }

  public String verdict() {
    String both = earlier.source().label() + " and " + later.source().label();
    if (breaks() == 0) {
      return both + " are in one batch.";
    }
    if (!differences.isEmpty()) {
      return both + " would not merge even as neighbours.";
    }
    return breaks() == 1
        ? both + " have the same material, but a batch ends between them."
        : both
            + " have the same material, but "
            + Formatting.count(breaks() - 1, "batch lies", "batches lie")
            + " between them.";
  }
}
