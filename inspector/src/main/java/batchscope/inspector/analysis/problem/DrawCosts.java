package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Charges each draw to the node that begins it. A draw that resumes an interrupted batch is charged
 * to the node that interrupted it. The costs add up to the frame's draws.
 */
public final class DrawCosts {
  private static final Set<BreakCause> BOUNDARIES =
      Set.of(BreakCause.QUEUE_GROUP, BreakCause.GROUP, BreakCause.BUFFER_FULL);

  /**
   * What the nodes of one name cost together. Names repeat where a prefab does.
   *
   * @param firstDraw the first draw that is charged to them
   */
  public record Cost(String name, int nodes, int draws, int firstDraw) {}

  private DrawCosts() {}

  /** Costliest first. */
  public static List<Cost> of(Frame frame) {
    Map<Source, Cost> byNode = new LinkedHashMap<>();
    IntStream.range(0, frame.drawCount())
        .map(draw -> splitsBatch(frame, draw - 1, draw) ? draw - 1 : draw)
        .forEach(
            charged -> {
              Source node = frame.command(frame.draw(charged).start()).source().node();
              byNode.merge(node, new Cost(node.label(), 1, 1, charged), (a, b) -> sum(a, b, 1));
            });
    Map<String, Cost> byName = new LinkedHashMap<>();
    for (Cost cost : byNode.values()) {
      byName.merge(cost.name, cost, (a, b) -> sum(a, b, a.nodes + b.nodes));
    }
    return byName.values().stream().sorted(Comparator.comparingInt(cost -> -cost.draws)).toList();
  }

  private static Cost sum(Cost earlier, Cost later, int nodes) {
    return new Cost(earlier.name, nodes, earlier.draws + later.draws, earlier.firstDraw);
  }

  /**
   * Whether the draws on either side would merge if those from {@code first} to {@code next}
   * (exclusive) were removed.
   */
  static boolean splitsBatch(Frame frame, int first, int next) {
    if (first < 1) {
      return false;
    }
    for (int index = first; index <= next; index++) {
      Draw draw = frame.draw(index);
      if (draw.start() != frame.drawEnd(index - 1)
          || !Collections.disjoint(draw.causes(), BOUNDARIES)) {
        return false;
      }
    }
    return frame.command(frame.drawEnd(first - 1) - 1) instanceof TrianglesCommand before
        && frame.command(frame.draw(next).start()) instanceof TrianglesCommand after
        && Frame.differences(before, after).isEmpty();
  }
}
