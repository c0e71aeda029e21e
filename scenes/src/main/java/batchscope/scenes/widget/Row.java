package batchscope.scenes.widget;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.tree.Build;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A scroller that lines its items up, in the file's order, whatever their position and local Z. */
abstract class Row extends Scroller {
  /** The code of the problem with a child that the engine does not load. */
  static final String DROPPED_CHILD = "dropped-child";

  /** The children that are, or stand for, a {@code kind}, which a message calls {@code plural}. */
  final List<Node> items(Class<? extends Widget> kind, String plural, Build out) {
    List<Node> items = new ArrayList<>();
    for (Node child : children()) {
      if (kind.isInstance(inEngine(child, out))) {
        items.add(child);
      } else {
        String message = "A %s holds only %s, so the engine leaves out %s. Put it inside a Panel.";
        out.report(Severity.WARNING, DROPPED_CHILD, message.formatted(type(), plural, child));
      }
    }
    return items;
  }

  private static Node inEngine(Node child, Build out) {
    return child instanceof Instance instance ? instance.root(out.assets()).orElse(child) : child;
  }

  /**
   * Places the items from the top or the left, and returns the size of their sheet.
   *
   * @param across 0 for the left or top edge, to 1 for the opposite one
   */
  final Vec2 lineUp(List<Node> items, boolean vertical, float across, float gap, Build out) {
    Vec2 view = out.size();
    float reached = 0;
    float total = Math.max(0, items.size() - 1) * gap;
    for (Node item : items) {
      Vec2 size =
          item.get(SIZE).orElseGet(() -> ((Widget) inEngine(item, out)).sizeIn(out.scene()));
      Vec2 box = bounds(item, size);
      float left = vertical ? across * (view.x() - box.x()) : reached;
      float fromTop = vertical ? reached : across * (view.y() - box.y());
      Vec2 anchor = item.get(ANCHOR);
      Vec2 own = item.get(POSITION);
      place(
          item,
          new Vec2(
              left + anchor.x() * box.x() - own.x(),
              view.y() - fromTop - (1 - anchor.y()) * box.y() - own.y()));
      reached += gap + (vertical ? box.y() : box.x());
      // The engine spaces items by their scaled size, but sums the sheet from their plain one.
      total += vertical ? size.y() : size.x();
    }
    return sheetSize(vertical ? new Vec2(0, total) : new Vec2(total, 0), view);
  }

  /** The size of the upright box around a scaled and turned item. */
  private static Vec2 bounds(Node item, Vec2 size) {
    double width = size.x() * item.get(SCALE).x();
    double height = size.y() * item.get(SCALE).y();
    double turnOfY = Math.toRadians(item.get(ROTATION) + item.get(ROTATION_SKEW).x());
    double turnOfX = Math.toRadians(item.get(ROTATION) + item.get(ROTATION_SKEW).y());
    return new Vec2(
        (float) (Math.abs(width * Math.cos(turnOfX)) + Math.abs(height * Math.sin(turnOfY))),
        (float) (Math.abs(width * Math.sin(turnOfX)) + Math.abs(height * Math.cos(turnOfY))));
  }
}
