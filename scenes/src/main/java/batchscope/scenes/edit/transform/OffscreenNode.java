package batchscope.scenes.edit.transform;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A visible node that lies wholly outside the frame, so that only an outline can show it. */
public record OffscreenNode(Node node, OrientedBox box) {
  /** More outlines would be a blur, and finding them would slow every drag. */
  private static final int MOST_NODES = 2000;

  /** Outer nodes come first. In a large scene there are none. */
  public static List<OffscreenNode> in(Scene scene) {
    Bounds frame = OrientedBox.frameOf(scene);
    List<OffscreenNode> strays = new ArrayList<>();
    Queue<Node> waiting = new ArrayDeque<>(List.of(scene.root()));
    int seen = 0;
    while (!waiting.isEmpty()) {
      Node node = waiting.remove();
      if (!node.get(Node.VISIBLE)) {
        continue;
      }
      seen += node.children().size();
      if (seen > MOST_NODES) {
        return List.of();
      }
      waiting.addAll(node.children());
      if (OrientedBox.hasSize(node)) {
        OrientedBox box = OrientedBox.of(node);
        if (!frame.overlaps(box.bounds())) {
          strays.add(new OffscreenNode(node, box));
        }
      }
    }
    return strays;
  }
}
