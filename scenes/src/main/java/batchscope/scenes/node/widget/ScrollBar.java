package batchscope.scenes.node.widget;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.nio.ByteBuffer;

/** Two round caps on a premultiplied texture, then a body on one that is not: two draws. */
final class ScrollBar extends Node {
  private static final int WIDTH = 12;
  private static final float MARGIN = 20;
  private static final Color SLATE = new Color(52, 65, 87, 255);
  private static final int SHOWN_OPACITY = 102;
  private static final float FADE_SECONDS = 0.2f;

  private static final TextureRegion CAP =
      TextureRegion.whole(
          Texture.generated("scroll bar cap", halfDisc().premultiplied(), true), null);
  private static final TextureRegion BODY =
      TextureRegion.whole(
          Texture.generated("scroll bar body", Pixels.filled(WIDTH, 1, Color.WHITE.rgba()), false),
          null);

  private final float length;
  private final boolean autoHide;

  ScrollBar(boolean vertical, Vec2 view, Vec2 sheet, boolean autoHide) {
    this.autoHide = autoHide;
    float shown = vertical ? view.y() : view.x();
    float whole = vertical ? sheet.y() : sheet.x();
    length = whole > 0 ? Math.abs(shown - 2 * MARGIN) * (shown / whole) : 0;
    if (vertical) {
      setPosition(view.x() - MARGIN, whole > shown ? shown - length - MARGIN : MARGIN);
    } else {
      setPosition(MARGIN, MARGIN);
      setRotation(90);
    }
    set(COLOR, SLATE);
  }

  /** A bar shows when its view is laid out, and then fades. */
  @Override
  protected void build(BuildContext out) {
    float faded = autoHide ? Math.min(1, out.view().seconds() / FADE_SECONDS) : 0;
    int opacity = (int) (SHOWN_OPACITY * (1 - Math.max(0, faded)));
    add(CAP, length, 1, opacity, out);
    add(CAP, 0, -1, opacity, out);
    add(BODY, 0, length, opacity, out);
  }

  private void add(TextureRegion region, float y, float scaleY, int opacity, BuildContext out) {
    WidgetSprite skin = new WidgetSprite(region);
    skin.set(ANCHOR, new Vec2(0.5f, 0));
    skin.setPosition(0, y);
    skin.set(SCALE, new Vec2(1, scaleY));
    skin.set(OPACITY, opacity);
    skin.set(GLOBAL_Z, get(GLOBAL_Z));
    out.part(skin);
  }

  private static Pixels halfDisc() {
    int radius = WIDTH / 2;
    ByteBuffer rgba = ByteBuffer.allocate(4 * WIDTH * radius);
    for (int y = 0; y < radius; y++) {
      for (int x = 0; x < WIDTH; x++) {
        double inside = radius + 0.5 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
        rgba.putInt(Color.WHITE.withAlpha((int) (255 * Math.max(0, Math.min(1, inside)))).rgba());
      }
    }
    return new Pixels(WIDTH, radius, rgba.array());
  }
}
