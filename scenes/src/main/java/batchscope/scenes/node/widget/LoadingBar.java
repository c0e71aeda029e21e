package batchscope.scenes.node.widget;

import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Vec2;

/** A picture that is cut off, not squeezed, at a percentage of its width. */
public final class LoadingBar extends PictureWidget {
  public static final Property<Integer> PERCENT =
      Property.of("percent", ValueTypes.whole(0, 100), 100, "How full the bar is.");
  public static final Property<Boolean> FROM_RIGHT =
      Property.of(
          "fromRight", ValueTypes.FLAG, false, "Mirrors the bar, so that it fills leftwards.");

  public static final NodeType TYPE =
      new NodeType("LoadingBar", LoadingBar::new, TABLE.with(PICTURE, PERCENT, FROM_RIGHT));

  public LoadingBar() {
    super(PICTURE);
  }

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  void assemble(BuildContext out) {
    TextureRegion whole = region(PICTURE, out.scene());
    WidgetSprite bar =
        attach(WidgetSprite.bar(whole, get(PERCENT)).scaled(whole.size(), out.size()), out);
    float side = get(FROM_RIGHT) ? 1 : 0;
    bar.set(ANCHOR, new Vec2(side, 0.5f));
    bar.setPosition(side * out.size().x(), out.size().y() / 2);
    bar.set(Sprite.FLIP_X, get(FROM_RIGHT));
  }
}
