package batchscope.scenes.node.device;

import batchscope.scenes.node.widget.PageView;
import batchscope.scenes.node.widget.ScrollView;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.LayoutRule.Axis;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.util.Optional;

/**
 * Studio's edge and percent layout, which a game applies with {@code ui::Helper::doLayout}. Like an
 * animation it lies over the stored values, so nothing of it is saved.
 */
public final class DeviceLayout {
  /** A node along one axis. */
  private record Span(float position, float size) {}

  private DeviceLayout() {}

  /** Lays the scene out for a screen of {@code size}, in place of any earlier layout. */
  public static void apply(Scene scene, Vec2 size) {
    clear(scene);
    Node root = scene.root();
    Vec2 designed = root.stored(Node.SIZE).orElse(scene.get(Scene.SIZE));
    layOutChildren(root, designed, size);
    resize(root, size);
  }

  /** Brings the stored pose back. */
  public static void clear(Scene scene) {
    scene.root().subtree().forEach(Node::rest);
  }

  /** The size of the space that the children of a node of {@code size} are placed in. */
  public static Vec2 spaceIn(Node parent, Vec2 size) {
    return parent instanceof ScrollView view ? view.sheetSize(size) : size;
  }

  private static void layOutChildren(Node parent, Vec2 designedSize, Vec2 newSize) {
    Vec2 from = spaceIn(parent, designedSize);
    Vec2 to = spaceIn(parent, newSize);
    for (Node child : parent.children()) {
      Struct rule = child.get(Node.LAYOUT);
      Vec2 at = child.stored(Node.POSITION);
      Vec2 size = child.stored(Node.SIZE).orElseGet(() -> child.content().size());
      Vec2 anchor = child.anchor();
      Span x =
          follow(
              rule,
              LayoutRule.HORIZONTAL,
              new Span(at.x(), size.x()),
              anchor.x(),
              from.x(),
              to.x());
      Span y =
          follow(
              rule, LayoutRule.VERTICAL, new Span(at.y(), size.y()), anchor.y(), from.y(), to.y());
      Vec2 resized = parent instanceof PageView ? newSize : new Vec2(x.size, y.size);
      layOutChildren(child, size, resized);
      child.animate(Node.POSITION, new Vec2(x.position, y.position));
      if (!resized.equals(size)) {
        resize(child, resized);
      }
    }
  }

  private static void resize(Node node, Vec2 size) {
    boolean fitsItsText = node instanceof Text && node.stored(Node.SIZE).isEmpty();
    if (node.table().has(Node.SIZE) && !fitsItsText) {
      node.animate(Node.SIZE, Optional.of(size));
    }
  }

  /** The node's span once its parent's length has changed {@code from} one {@code to} another. */
  private static Span follow(
      Struct rule, Axis axis, Span span, float anchor, float from, float to) {
    float factor = from == 0 ? 1 : to / from;
    float startMargin = span.position - anchor * span.size;
    float endMargin = from - startMargin - span.size;
    boolean stretch = rule.get(axis.stretch());
    float size = stretch || rule.get(axis.percentSize()) ? span.size * factor : span.size;
    Span fromStart = new Span(startMargin + anchor * size, size);
    Span inProportion = new Span(span.position * factor, size);
    float between = Math.max(0, to - startMargin - endMargin);
    return switch (rule.get(axis.edge())) {
      case START -> fromStart;
      case END -> new Span(to - endMargin - (1 - anchor) * size, size);
      case BOTH -> stretch ? new Span(startMargin + anchor * between, between) : inProportion;
      case NONE -> {
        if (stretch) {
          yield fromStart;
        }
        yield rule.get(axis.percentPosition()) ? inProportion : new Span(span.position, size);
      }
    };
  }
}
