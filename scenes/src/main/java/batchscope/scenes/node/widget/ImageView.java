package batchscope.scenes.node.widget;

import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;

/** A picture, stretched or sliced to the widget's size. */
public final class ImageView extends PictureWidget {
  public static final NodeType TYPE =
      new NodeType("ImageView", ImageView::new, TABLE.with(PICTURE, NINE_SLICE, CAP_INSETS));

  public ImageView() {
    super(PICTURE);
  }

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  boolean cropsGuides() {
    return true;
  }

  @Override
  void assemble(BuildContext out) {
    WidgetSprite skin = skin(PICTURE, out).stretchedTo(out.size());
    if (get(NINE_SLICE)) {
      skin.slicedWithin(get(CAP_INSETS));
    }
  }
}
