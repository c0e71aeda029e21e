package batchscope.scenes.node.widget;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A scroller that lines its items up, in the file's order, whatever their position and local Z. */
abstract class LinearScroller extends Scroller {
  /** The code of the problem with a child that the engine does not load. */
  static final String DROPPED_CHILD = "dropped-child";

  /** The children that are, or stand for, a {@code kind}, which a message calls {@code plural}. */
  final List<Node> items(Class<? extends Widget> kind, String plural, BuildContext out) {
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

  private static Node inEngine(Node child, BuildContext out) {
    return child instanceof NestedScene instance
        ? instance.root(out.assets()).orElse(child)
        : child;
  }

  /**
   * Places the items from the top or the left, and returns the size of their sheet.
   *
   * @param across 0 for the left or top edge, to 1 for the opposite one
   */
  final Vec2 lineUp(List<Node> items, boolean vertical, float across, float gap, BuildContext out) {
    Vec2 view = out.size();
    float reached = 0;
    float total = Math.max(0, items.size() - 1) * gap;
    for (Node item : items) {
      Vec2 size =
          item.get(SIZE).orElseGet(() -> ((Widget) inEngine(item, out)).sizeIn(out.scene()));
      Rect around = bounds(item, size);
      Vec2 box = around.size();
      float left = vertical ? across * (view.x() - box.x()) : reached;
      float fromTop = vertical ? reached : across * (view.y() - box.y());
      Vec2 anchor = item.get(ANCHOR);
      Vec2 own = item.get(POSITION);
      place(
          item,
          new Vec2(
              left + anchor.x() * box.x() - own.x(),
              view.y() - fromTop - (1 - anchor.y()) * box.y() - own.y()));
      // In a row the next item follows the box's true edge, which a flip or a turn can move.
      reached += gap + (vertical ? box.y() : anchor.x() * box.x() + around.x() + box.x());
      // The engine spaces items by their scaled size, but sums the sheet from their plain one.
      total += vertical ? size.y() : size.x();
    }
    return sheetSize(vertical ? new Vec2(0, total) : new Vec2(total, 0), view);
  }

  /** The upright box around a scaled and turned item, from its anchor. */
  private static Rect bounds(Node item, Vec2 size) {
    Vec2 scale = item instanceof Widget widget ? widget.signedScale() : item.get(SCALE);
    double turnOfY = Math.toRadians(item.get(ROTATION) + item.get(ROTATION_SKEW).x());
    double turnOfX = Math.toRadians(item.get(ROTATION) + item.get(ROTATION_SKEW).y());
    Vector3f least = new Vector3f();
    Vector3f most = new Vector3f();
    new Matrix4x3f()
        .m00((float) Math.cos(turnOfX))
        .m01((float) -Math.sin(turnOfX))
        .m10((float) Math.sin(turnOfY))
        .m11((float) Math.cos(turnOfY))
        .scale(size.x() * scale.x(), size.y() * scale.y(), 1)
        .translate(-item.get(ANCHOR).x(), -item.get(ANCHOR).y(), 0)
        .transformAab(0, 0, 0, 1, 1, 0, least, most);
    return new Rect(least.x, least.y, most.x - least.x, most.y - least.y);
  }
}
