package batchscope.inspector.analysis.diff;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that differs between two frames, found without OpenGL.
 *
 * @param setup changes to the frame as a whole, such as its size
 * @param added commands of {@code after}
 * @param removed commands of {@code before}
 * @param split batches of {@code before}, each with the batches of {@code after} that it became
 * @param merged batches of {@code after}, each with the batches of {@code before} that it joins
 */
public record FrameDiff(
    Frame before,
    Frame after,
    List<PropertyChange> setup,
    List<FrameCommand> added,
    List<FrameCommand> removed,
    List<Changed> changed,
    List<Regrouping> split,
    List<Regrouping> merged) {

  /** One command as each frame has it. */
  public record Changed(FrameCommand before, FrameCommand after, List<PropertyChange> changes) {}

  /** A batch of one frame, whose commands lie in several batches of the other. */
  public record Regrouping(int whole, List<Integer> parts) {}

  public static FrameDiff of(Frame before, Frame after) {
    CommandMatching matching = new CommandMatching(before, after);
    CommandChanges changes = new CommandChanges();
    boolean[] reordered = matching.reordered();
    List<Changed> changed = new ArrayList<>();
    for (int index = 0; index < after.commandCount(); index++) {
      if (matching.backward[index] != CommandMatching.UNMATCHED) {
        FrameCommand first = new FrameCommand(before, matching.backward[index]);
        FrameCommand second = new FrameCommand(after, index);
        List<PropertyChange> found = changes.of(first, second, reordered[index]);
        if (!found.isEmpty()) {
          changed.add(new Changed(first, second, found));
        }
      }
    }
    return new FrameDiff(
        before,
        after,
        changes.ofSetup(before, after),
        unmatched(after, matching.backward),
        unmatched(before, matching.forward),
        List.copyOf(changed),
        regroupings(before, matching.forward, after),
        regroupings(after, matching.backward, before));
  }

  public boolean isEmpty() {
    return Stream.of(setup, added, removed, changed, split, merged).allMatch(List::isEmpty);
  }

  private static List<FrameCommand> unmatched(Frame frame, int[] partners) {
    return IntStream.range(0, partners.length)
        .filter(index -> partners[index] == CommandMatching.UNMATCHED)
        .mapToObj(index -> new FrameCommand(frame, index))
        .toList();
  }

  private static List<Regrouping> regroupings(Frame frame, int[] partners, Frame other) {
    List<Regrouping> regroupings = new ArrayList<>();
    for (Draw draw : frame.draws()) {
      List<Integer> parts =
          draw.commands()
              .map(index -> partners[index])
              .filter(partner -> partner != CommandMatching.UNMATCHED)
              .map(other::drawOf)
              .distinct()
              .sorted()
              .boxed()
              .toList();
      if (parts.size() > 1) {
        regroupings.add(new Regrouping(draw.index(), parts));
      }
    }
    return List.copyOf(regroupings);
  }
}
