package batchscope.scenes.node.widget;

import batchscope.scenes.node.Label;
import batchscope.scenes.tree.NodeType;

/** Text in a bitmap font, always at its natural size. */
public final class TextBMFont extends LabelledWidget {
  public static final NodeType TYPE =
      new NodeType("TextBMFont", TextBMFont::new, TABLE.without(SIZE).with(Label.TEXT, Label.FONT));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  void style(Label label) {
    share(label, Label.TEXT, Label.FONT);
  }
}
