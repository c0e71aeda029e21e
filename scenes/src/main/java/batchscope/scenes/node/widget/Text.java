package batchscope.scenes.node.widget;

import batchscope.scenes.node.Label;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Vec2;

/** Text in a system or TrueType font. With a size, it wraps and is aligned within that. */
public final class Text extends LabelledWidget {
  public static final NodeType TYPE =
      new NodeType(
          "Text",
          Text::new,
          TABLE
              .with(FONT)
              .with(Label.ALIGN, Label.VERTICAL_ALIGN)
              .with(EFFECTS)
              .withDefault(Label.TEXT, "Text")
              .withDefault(Label.FONT_SIZE, 20f));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  void style(Label label) {
    share(label, FONT);
    share(label, EFFECTS);
    share(label, Label.ALIGN, Label.VERTICAL_ALIGN);
    label.set(Label.DIMENSIONS, get(SIZE).orElse(Vec2.ZERO));
  }

  /** System text grows out of a box that is too small for it, and is squeezed back in. */
  @Override
  Vec2 labelScale(Label label, BuildContext out) {
    Vec2 needed = label.measure(out.assets());
    return needed.x() > 0 && needed.y() > 0
        ? new Vec2(out.size().x() / needed.x(), out.size().y() / needed.y())
        : Vec2.ONE;
  }
}
