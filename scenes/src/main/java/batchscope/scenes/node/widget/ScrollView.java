package batchscope.scenes.node.widget;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.TimelinePlayback;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** Children at positions of their own on a sheet that scrolls. */
public final class ScrollView extends Scroller {
  public static final Property<Vec2> INNER_SIZE =
      Property.of(
          "innerSize", ValueTypes.VEC2, Vec2.ZERO, "The sheet's size; at least the view's.");
  public static final Property<Direction> DIRECTION =
      Property.of(
          "direction",
          ValueTypes.choice(Direction.class),
          Direction.VERTICAL,
          "Each way has a bar.");
  public static final Property<Boolean> SCROLL_BARS =
      Property.of(
          "scrollBars", ValueTypes.FLAG, true, "Each bar costs two draws, even when hidden.");
  public static final Property<Boolean> HIDES_BARS =
      Property.of(
          "hidesBars", ValueTypes.FLAG, true, "Whether the bars fade while nothing scrolls.");

  public static final NodeType TYPE =
      new NodeType(
          "ScrollView",
          ScrollView::new,
          SCROLLER.with(INNER_SIZE, DIRECTION, BOUNCES, SCROLL_BARS, HIDES_BARS));

  @Override
  public NodeType type() {
    return TYPE;
  }

  /** The size of the space that the children's positions are in, for a view of {@code size}. */
  public Vec2 sheetSize(Vec2 size) {
    return sheetSize(get(INNER_SIZE), size);
  }

  @Override
  List<Node> arrange(BuildContext out) {
    Vec2 sheet = sheetSize(out.size());
    Vec2 corner = new Vec2(0, out.size().y() - sheet.y());
    children().forEach(child -> place(child, corner));
    if (get(SCROLL_BARS)) {
      addBars(get(DIRECTION), sheet, get(HIDES_BARS), out);
    }
    return children().stream().sorted(TimelinePlayback.DRAWING_ORDER).toList();
  }
}
