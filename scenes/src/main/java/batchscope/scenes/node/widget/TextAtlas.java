package batchscope.scenes.node.widget;

import batchscope.scenes.node.Label;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.NodeType;

/** Text from an image of equal cells, usually digits, always at its natural size. */
public final class TextAtlas extends LabelledWidget {
  private static final Property<?>[] CELLS = {
    Label.TEXT, Label.CHAR_MAP, Label.CHAR_SIZE, Label.FIRST_CHAR
  };

  public static final NodeType TYPE =
      new NodeType("TextAtlas", TextAtlas::new, TABLE.without(SIZE).with(CELLS));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  void style(Label label) {
    share(label, CELLS);
    if (get(Label.CHAR_MAP).isEmpty()) {
      label.set(Label.TEXT, "");
    }
  }
}
