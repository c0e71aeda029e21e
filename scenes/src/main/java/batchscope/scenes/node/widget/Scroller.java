package batchscope.scenes.node.widget;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A panel whose children lie on a larger sheet, scrolled to its top-left corner. */
public abstract class Scroller extends Panel {
  /** The ways that the content can be dragged. */
  public enum Direction {
    VERTICAL,
    HORIZONTAL,
    BOTH
  }

  public static final Property<Boolean> BOUNCES =
      Property.of("bounces", ValueTypes.FLAG, false, "Whether a drag may overshoot in the game.");

  /** The code of the hint that scroll bars cost draws while they cannot be seen. */
  public static final String HIDDEN_SCROLL_BARS = "hidden-scroll-bars";

  static final PropertyTable SCROLLER =
      Panel.TYPE.table().withDefault(CLIPS, true).withDefault(TOUCHABLE, true);

  private final List<Node> inOrder = new ArrayList<>();
  private final List<Node> bars = new ArrayList<>();

  Scroller() {}

  /** Places each child, adds any scroll bars, and returns the children to draw, in order. */
  abstract List<Node> arrange(BuildContext out);

  @Override
  final void assemble(BuildContext out) {
    super.assemble(out);
    bars.clear();
    inOrder.clear();
    inOrder.addAll(arrange(out));
  }

  /** The sheet is never smaller than the view. */
  static Vec2 sheetSize(Vec2 wanted, Vec2 view) {
    return new Vec2(Math.max(wanted.x(), view.x()), Math.max(wanted.y(), view.y()));
  }

  final void addBars(Direction direction, Vec2 sheet, boolean autoHide, BuildContext out) {
    if (direction != Direction.HORIZONTAL) {
      bars.add(attach(new ScrollBar(true, out.size(), sheet, autoHide), out));
    }
    if (direction != Direction.VERTICAL) {
      bars.add(attach(new ScrollBar(false, out.size(), sheet, autoHide), out));
    }
    if (autoHide) {
      String message =
          "The scroll bars cost %s draws, even once they have faded out. If they are not wanted,"
              + " have the game call setScrollBarEnabled(false).";
      out.report(Severity.HINT, HIDDEN_SCROLL_BARS, message.formatted(2 * bars.size()));
    }
  }

  /** Even the children below local Z 0 come after the background, since they are on the sheet. */
  @Override
  final void visitContent(Visitor visitor) {
    List<Node> parts = content().parts();
    int background = parts.size() - bars.size();
    for (int i = 0; i < background; i++) {
      visitor.visit(parts.get(i));
    }
    for (int i = 0; i < inOrder.size(); i++) {
      visitor.visit(inOrder.get(i));
    }
    for (int i = background; i < parts.size(); i++) {
      visitor.visit(parts.get(i));
    }
  }
}
