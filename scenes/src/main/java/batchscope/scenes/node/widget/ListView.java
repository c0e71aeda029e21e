package batchscope.scenes.node.widget;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** Widgets in a column or a row, with a scroll bar. */
public final class ListView extends LinearScroller {
  /** Where items sit across the list. The start is the left of a column, or the top of a row. */
  public enum Alignment {
    START,
    CENTER,
    END
  }

  public static final Property<Boolean> VERTICAL =
      Property.of("vertical", ValueTypes.FLAG, true, "A column; else a row.");
  public static final Property<Alignment> ALIGN_ITEMS =
      Property.of(
          "alignItems",
          ValueTypes.choice(Alignment.class),
          Alignment.START,
          "Across the list, from its left or top.");
  public static final Property<Integer> ITEM_MARGIN =
      Property.of("itemMargin", ValueTypes.WHOLE, 0, "Pixels between items.");

  public static final NodeType TYPE =
      new NodeType(
          "ListView", ListView::new, SCROLLER.with(VERTICAL, ALIGN_ITEMS, ITEM_MARGIN, BOUNCES));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  List<Node> arrange(BuildContext out) {
    List<Node> items = items(Widget.class, "widgets", out);
    float across =
        switch (get(ALIGN_ITEMS)) {
          case START -> 0;
          case CENTER -> 0.5f;
          case END -> 1;
        };
    Vec2 sheet = lineUp(items, get(VERTICAL), across, get(ITEM_MARGIN), out);
    addBars(get(VERTICAL) ? Direction.VERTICAL : Direction.HORIZONTAL, sheet, true, out);
    return List.copyOf(items);
  }
}
