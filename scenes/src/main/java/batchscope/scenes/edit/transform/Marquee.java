package batchscope.scenes.edit.transform;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** Selects by a box that is dragged out. */
public final class Marquee {
  private Marquee() {}

  /** The outermost nodes below {@code root} that are visible, unlocked and wholly in the area. */
  public static List<Node> within(Node root, Bounds area) {
    List<Node> found = new ArrayList<>();
    collect(root, area, found);
    return found;
  }

  private static void collect(Node parent, Bounds area, List<Node> found) {
    for (Node child : parent.children()) {
      if (!child.get(Node.VISIBLE)) {
        continue;
      }
      if (!child.get(Node.LOCKED) && area.contains(OrientedBox.of(child).bounds())) {
        found.add(child);
      } else {
        collect(child, area, found);
      }
    }
  }
}
