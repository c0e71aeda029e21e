package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Vec2;

/** A track, the filled part of it, and a ball at that part's end. */
public final class Slider extends PictureWidget {
  public static final Property<Integer> PERCENT = LoadingBar.PERCENT;
  public static final Property<Picture> TRACK = picture("track", "The whole bar, behind the rest.");
  public static final Property<Picture> FILL = picture("fill", "The bar up to the ball.");
  public static final Property<Picture> BALL = picture("ball", "The ball at rest.");
  public static final Property<Picture> PRESSED_BALL = picture("pressedBall", "Under a finger.");
  public static final Property<Picture> DISABLED_BALL = picture("disabledBall", "While disabled.");

  public static final NodeType TYPE =
      new NodeType(
          "Slider",
          Slider::new,
          TABLE
              .withDefault(TOUCHABLE, true)
              .with(PERCENT, ENABLED, TRACK, FILL, BALL, PRESSED_BALL, DISABLED_BALL)
              .withDefault(PERCENT, 0));

  public Slider() {
    super(TRACK);
  }

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  void assemble(BuildContext out) {
    Vec2 size = out.size();
    skin(TRACK, out).scaledTo(size);
    TextureRegion fill = region(FILL, out.scene());
    attach(WidgetSprite.bar(fill, get(PERCENT)).scaled(fill.size(), size), out)
        .setPosition(0, size.y() / 2);
    boolean ownLook = !get(ENABLED) && shows(DISABLED_BALL, out.scene());
    skin(ownLook ? DISABLED_BALL : BALL, out)
        .greyIf(!get(ENABLED) && !ownLook)
        .setPosition(size.x() * (get(PERCENT) / 100f), size.y() / 2);
  }
}
