package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.measure.TargetProjection;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A picture cannot vouch for the order of commands that are transparent or covered now, although
 * the game will show them. So those must keep their order with all that their bounds overlap.
 */
public final class UnseenOverlaps {
  private final CapturedFrame captured;
  private final List<Integer> unseen;
  private final List<Bounds> bounds;

  public UnseenOverlaps(CapturedFrame captured) {
    this.captured = captured;
    Frame frame = captured.frame();
    unseen =
        IdleCommands.of(frame).entrySet().stream()
            .filter(
                idle ->
                    idle.getValue() == AdviceKind.INVISIBLE
                        || idle.getValue() == AdviceKind.COVERED)
            .map(Map.Entry::getKey)
            .toList();
    bounds =
        IntStream.range(0, unseen.isEmpty() ? 0 : frame.commandCount())
            .mapToObj(
                command ->
                    IdleCommands.paintsWindow(frame, command)
                        ? TargetProjection.boundsOf(frame, command)
                        : Bounds.NONE)
            .map(box -> box.hasArea() ? box : Bounds.NONE)
            .toList();
  }

  public boolean areKeptBy(Reordering order) {
    if (unseen.isEmpty()) {
      return true;
    }
    List<RevisedCommand> executed =
        order.apply(new RevisedCapture(captured, captured.unchanged())).revision().executed();
    int[] places = new int[executed.size()];
    for (int place = 0; place < places.length; place++) {
      places[executed.get(place).original()] = place;
    }
    for (int command : unseen) {
      for (int other = 0; other < places.length; other++) {
        boolean swapped = (other < command) != (places[other] < places[command]);
        if (swapped && bounds.get(command).overlaps(bounds.get(other))) {
          return false;
        }
      }
    }
    return true;
  }
}
