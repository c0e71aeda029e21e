package batchscope.scenes.tree;

import batchscope.renderer.command.TrianglesCommand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The children and inner parts of one node, in the order that they are visited. Their poses, and
 * the commands of plain sprites, lie in flat arrays, so that the walk reads those from end to end,
 * and touches no node that has only moved.
 */
final class Siblings {
  /** For a node with nothing at all below it. */
  static final Siblings NONE = new Siblings(List.of());

  final List<Node> nodes;
  final Poses poses;
  private final int beforeParent;

  /** Null for a node that has to be visited. */
  private final @Nullable TrianglesCommand[] plainCommands;

  /** By index among the parent's children, once they have been moved together. */
  private int @Nullable [] placeOfChild;

  private Siblings(List<Node> sorted) {
    nodes = List.copyOf(sorted);
    beforeParent = countBeforeParent(nodes);
    poses = new Poses(nodes.size());
    plainCommands = new TrianglesCommand[nodes.size()];
  }

  /**
   * As in the engine, parts come between the children that go before the parent and the rest.
   *
   * @param mixed orders parts and children together instead, with the part first in a tie
   */
  static Siblings of(List<Node> children, List<Node> parts, boolean mixed) {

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

  /** Moves the parent's children, of which only those that are not plain need to be told. */
  void move(List<Node> children, float[] x, float[] y, float[] degrees) {
    if (placeOfChild == null) {
      placeOfChild = children.stream().mapToInt(child -> child.placeIn(this)).toArray();
    }
    int[] places = placeOfChild;
    for (int i = 0; i < children.size(); i++) {
      int place = places[i];
      if (place >= 0 && plainCommands[place] != null) {
        poses.setPosition(place, x[i], y[i]);
        poses.setRotation(place, degrees[i]);
      } else {
        children.get(i).setPosition(x[i], y[i]);
        children.get(i).setRotation(degrees[i]);
      }
    }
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
