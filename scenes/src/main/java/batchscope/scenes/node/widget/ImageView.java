package batchscope.scenes.node.widget;

import batchscope.scenes.property.Property;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;

/** A picture, stretched or sliced to the widget's size. */
public final class ImageView extends Widget {
  public static final NodeType TYPE =
      new NodeType("ImageView", ImageView::new, TABLE.with(PICTURE, NINE_SLICE, CAP_INSETS));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  boolean takesFrameForMissingImage(Property<?> picture) {
    return true;
  }

  @Override
  boolean cropsGuides() {
    return true;
  }

  @Override
  Vec2 naturalSize(Scene scene) {
    return region(PICTURE, scene).size();
  }

  @Override
  void assemble(BuildContext out) {
    WidgetSprite skin = skin(PICTURE, out).stretchedTo(out.size());
    if (get(NINE_SLICE)) {
      skin.slicedWithin(get(CAP_INSETS));
    }
  }
}
