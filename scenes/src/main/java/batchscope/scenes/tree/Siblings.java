package batchscope.scenes.tree;

import batchscope.renderer.command.TrianglesCommand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The children and inner parts of one node, in the order that they are visited. Their poses lie in
 * one array and the commands of plain sprites in another, so that the walk reads those two from end
 * to end, and touches no node that has only moved.
 */
final class Siblings {
  private static final Siblings NONE = new Siblings(List.of());

  final List<Node> nodes;
  final float[] poses;
  private final int beforeParent;

  /** Null for a node that has to be visited. */
  private final @Nullable TrianglesCommand[] plainCommands;

  private Siblings(List<Node> sorted) {
    nodes = List.copyOf(sorted);
    beforeParent = countBeforeParent(nodes);
    poses = new float[nodes.size() * Poses.FLOATS];
    plainCommands = new TrianglesCommand[nodes.size()];
  }

  /**
   * As in the engine, parts come between the children that go before the parent and the rest.
   *
   * @param mixed orders parts and children together instead, with the part first in a tie
   */
  static Siblings of(List<Node> children, List<Node> parts, boolean mixed) {
    if (children.isEmpty() && parts.isEmpty()) {
      return NONE;
    }
    List<Node> all = new ArrayList<>(children);
    all.sort(Playback.DRAWING_ORDER);
    all.addAll(countBeforeParent(all), parts.stream().sorted(Playback.DRAWING_ORDER).toList());
    if (mixed) {
      all.sort(Playback.DRAWING_ORDER);
    }
    Siblings siblings = new Siblings(all);
    for (int place = 0; place < all.size(); place++) {
      all.get(place).join(siblings, place);
    }
    return siblings;
  }

  private static int countBeforeParent(List<Node> nodes) {
    return (int) nodes.stream().filter(node -> node.get(Node.LOCAL_Z) < 0).count();
  }

  /** Has the node at {@code place} visited again. */
  void forget(int place) {
    plainCommands[place] = null;
  }

  void walkBeforeParent(Walk walk) {
    walk(walk, 0, beforeParent);
  }

  void walkAfterParent(Walk walk) {
    walk(walk, beforeParent, plainCommands.length);
  }

  private void walk(Walk walk, int first, int end) {
    int place = first;
    while (place < end) {
      int runEnd = place;
      while (runEnd < end && plainCommands[runEnd] != null) {
        runEnd++;
      }
      if (runEnd > place) {
        walk.addSeen(plainCommands, poses, place, runEnd);
      }
      if (runEnd < end) {
        Node node = nodes.get(runEnd);
        node.walk(walk);
        plainCommands[runEnd] = node.plainCommand();
      }
      place = runEnd + 1;
    }
  }
}
