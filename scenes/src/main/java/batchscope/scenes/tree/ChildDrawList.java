package batchscope.scenes.tree;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.scenes.value.Color;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The children and inner parts of one node, in the order that they are visited. Their transforms,
 * and the commands of leaf sprites, lie in flat arrays, so that the visitor reads those from end to
 * end and touches no node that has only moved.
 */
final class ChildDrawList {
  /** For a node with nothing at all below it. */
  static final ChildDrawList NONE = new ChildDrawList(List.of(), false);

  final List<Node> nodes;
  final TransformArrays poses;
  private final int beforeParent;

  /** The places of the nodes that need no visit. */
  private final BitSet leaf = new BitSet();

  /** The command of each leaf sprite, by its place. */
  final @Nullable TrianglesCommand[] commands;

  /** Null until the children are given their looks together. */
  @Nullable ChildLooks looks;

  /** Whether each place holds the parent's child of that index, as it does without local Z. */
  private final boolean inChildOrder;

  /** Each child's place, by its index. It is filled once children are moved together. */
  private int @Nullable [] placeOfChild;

  private ChildDrawList(List<Node> sorted, boolean inChildOrder) {
    this.inChildOrder = inChildOrder;
    nodes = List.copyOf(sorted);
    beforeParent = countBeforeParent(nodes);
    poses = new TransformArrays(nodes.size());
    commands = new TrianglesCommand[nodes.size()];
  }

  /**
   * As in the engine, parts come between the children that go before the parent and the rest.
   *
   * @param mixed orders parts and children together instead, with the part first in a tie
   */
  static ChildDrawList of(List<Node> children, List<Node> parts, boolean mixed) {
    List<Node> all = new ArrayList<>(children);
    all.sort(TimelinePlayback.DRAWING_ORDER);
    all.addAll(
        countBeforeParent(all), parts.stream().sorted(TimelinePlayback.DRAWING_ORDER).toList());
    if (mixed) {
      all.sort(TimelinePlayback.DRAWING_ORDER);
    }
    ChildDrawList siblings = new ChildDrawList(all, all.equals(children));
    for (int place = 0; place < all.size(); place++) {
      all.get(place).join(siblings, place);
    }
    return siblings;
  }

  private static int countBeforeParent(List<Node> nodes) {
    return (int) nodes.stream().filter(node -> node.get(Node.LOCAL_Z) < 0).count();
  }

  /** Moves all of the parent's children. Leaves change only in the arrays; others are notified. */
  void move(List<Node> children, float[] x, float[] y, float[] degrees) {
    if (!isInOrderOf(children)) {
      moveEach(children, x, y, degrees);
      return;
    }
    poses.moveAll(x, y, degrees);
    for (int place = leaf.nextClearBit(0);
        place < nodes.size();
        place = leaf.nextClearBit(place + 1)) {
      tell(nodes.get(place), x[place], y[place], degrees[place]);
    }
  }

  private void moveEach(List<Node> children, float[] x, float[] y, float[] degrees) {
    int[] places = placesOf(children);
    for (int i = 0; i < children.size(); i++) {
      int place = places[i];
      if (place >= 0 && leaf.get(place)) {
        poses.setPosition(place, x[i], y[i]);
        poses.setRotation(place, degrees[i]);
      } else {
        tell(children.get(i), x[i], y[i], degrees[i]);
      }
    }
  }

  private boolean isInOrderOf(List<Node> children) {
    return inChildOrder && children.size() == nodes.size();
  }

  private int[] placesOf(List<Node> children) {
    if (placeOfChild == null) {
      placeOfChild = children.stream().mapToInt(child -> child.placeIn(this)).toArray();
    }
    return placeOfChild;
  }

  /**
   * Gives all of the parent's children a look. Leaves change only in the arrays; others are
   * notified.
   *
   * @param untinted whether the children are drawn in their own colours, as the arrays give them
   */
  void show(
      List<Node> children, List<String> frameNames, int[] frames, int[] colors, boolean untinted) {
    ChildLooks shown = looksFor(frameNames);
    if (isInOrderOf(children)) {
      shown.setAll(frames, colors);
      for (int place = shown.nextNotKept(0);
          place < nodes.size();
          place = shown.nextNotKept(place + 1)) {
        showOne(place, shown, untinted);
      }
      return;
    }
    int[] places = placesOf(children);
    for (int i = 0; i < children.size(); i++) {
      if (places[i] < 0) {
        children.get(i).setLook(frameNames.get(frames[i]), Color.of(colors[i]));
        continue;
      }
      shown.set(places[i], frames[i], colors[i]);
      if (!shown.keeps(places[i])) {
        showOne(places[i], shown, untinted);
      }
    }
  }

  /**
   * Sets a node's own properties and, if it is a leaf with a flip-book, keeps its look from now on.
   */
  private void showOne(int place, ChildLooks shown, boolean untinted) {
    Node node = nodes.get(place);
    node.setLook(shown.frame(place), shown.color(place));
    if (untinted && node instanceof FlipBookPlayer player) {
      node.content();
      TrianglesCommand command = node.leafCommand();
      FlipBook book = command == null ? null : player.flipBook(shown.frameNames);
      if (book != null) {
        setLeaf(place, command);
        node.keepLookIn(shown, book);
      }
    }
  }

  private ChildLooks looksFor(List<String> frameNames) {
    if (looks == null || !looks.frameNames.equals(frameNames)) {
      nodes.forEach(Node::settleLook);
      looks = new ChildLooks(frameNames, nodes.size());
    }
    return looks;
  }

  private static void tell(Node child, float x, float y, float degrees) {
    child.setPosition(x, y);
    child.setRotation(degrees);
  }

  /**
   * Sets the command to issue for the leaf at {@code place}. With null, the node is visited
   * instead.
   */
  void setLeaf(int place, @Nullable TrianglesCommand command) {
    leaf.set(place, command != null);
    if (commands[place] != command) {
      commands[place] = command;
    }
  }

  void walkBeforeParent(Visitor visitor) {
    visitRange(visitor, 0, beforeParent);
  }

  void walkAfterParent(Visitor visitor) {
    visitRange(visitor, beforeParent, nodes.size());
  }

  private void visitRange(Visitor visitor, int first, int end) {
    int place = first;
    while (place < end) {
      int runEnd = Math.min(end, leaf.nextClearBit(place));
      if (runEnd > place) {
        visitor.addSeen(this, place, runEnd);
      }
      if (runEnd < end) {
        Node node = nodes.get(runEnd);
        node.visitTree(visitor);
        setLeaf(runEnd, node.leafCommand());
      }
      place = runEnd + 1;
    }
  }
}
