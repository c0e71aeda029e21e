package batchscope.scenes.tree;

import batchscope.renderer.command.TrianglesCommand;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The children and inner parts of one node, in the order that they are visited. Their poses, and
 * the commands of plain sprites, lie in flat arrays, so that the walk reads those from end to end,
 * and touches no node that has only moved.
 */
final class Siblings {
  /** For a node with nothing at all below it. */
  static final Siblings NONE = new Siblings(List.of(), false);

  final List<Node> nodes;
  final Poses poses;
  private final int beforeParent;

  /** The places of the nodes that need no visit. */
  private final BitSet plain = new BitSet();

  /** At a plain place, its node's command. */
  private final @Nullable TrianglesCommand[] commands;

  /** Whether each place holds the parent's child of that index, as it does without local Z. */
  private final boolean inChildOrder;

  /** By index among the parent's children, once they have been moved together. */
  private int @Nullable [] placeOfChild;

  private Siblings(List<Node> sorted, boolean inChildOrder) {
    this.inChildOrder = inChildOrder;
    nodes = List.copyOf(sorted);
    beforeParent = countBeforeParent(nodes);
    poses = new Poses(nodes.size());
    commands = new TrianglesCommand[nodes.size()];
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
    Siblings siblings = new Siblings(all, all.equals(children));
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
    if (!inChildOrder || children.size() != nodes.size()) {
      moveEach(children, x, y, degrees);
      return;
    }
    poses.moveAll(x, y, degrees);
    for (int place = plain.nextClearBit(0);
        place < nodes.size();
        place = plain.nextClearBit(place + 1)) {
      tell(nodes.get(place), x[place], y[place], degrees[place]);
    }
  }

  private void moveEach(List<Node> children, float[] x, float[] y, float[] degrees) {
    if (placeOfChild == null) {
      placeOfChild = children.stream().mapToInt(child -> child.placeIn(this)).toArray();
    }
    int[] places = placeOfChild;
    for (int i = 0; i < children.size(); i++) {
      int place = places[i];
      if (place >= 0 && plain.get(place)) {
        poses.setPosition(place, x[i], y[i]);
        poses.setRotation(place, degrees[i]);
      } else {
        tell(children.get(i), x[i], y[i], degrees[i]);
      }
    }
  }

  private static void tell(Node child, float x, float y, float degrees) {
    child.setPosition(x, y);
    child.setRotation(degrees);
  }

  /** Null has the node at {@code place} visited. */
  void setPlain(int place, @Nullable TrianglesCommand command) {
    plain.set(place, command != null);
    if (commands[place] != command) {
      commands[place] = command;
    }
  }

  void walkBeforeParent(Walk walk) {
    walk(walk, 0, beforeParent);
  }

  void walkAfterParent(Walk walk) {
    walk(walk, beforeParent, nodes.size());
  }

  private void walk(Walk walk, int first, int end) {
    int place = first;
    while (place < end) {
      int runEnd = Math.min(end, plain.nextClearBit(place));
      if (runEnd > place) {
        walk.addSeen(commands, poses, place, runEnd);
      }
      if (runEnd < end) {
        Node node = nodes.get(runEnd);
        node.walk(walk);
        setPlain(runEnd, node.plainCommand());
      }
      place = runEnd + 1;
    }
  }
}
