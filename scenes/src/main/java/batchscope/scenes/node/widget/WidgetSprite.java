package batchscope.scenes.node.widget;

import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.Optional;

/** A sprite inside a widget. */
final class WidgetSprite extends Sprite {
  private final TextureRegion region;
  private boolean grey;

  WidgetSprite(TextureRegion region) {
    this.region = region;
  }

  /** The left part of {@code whole}, as a bar shows it that is {@code percent} full. */
  static WidgetSprite bar(TextureRegion whole, int percent) {
    AtlasFrame frame = whole.frame();
    Rect rect = frame.rect();
    Rect part = new Rect(rect.x(), rect.y(), whole.size().x() * (percent / 100f), rect.height());
    WidgetSprite bar =
        new WidgetSprite(
            whole.showing(
                new AtlasFrame(
                    frame.image(),
                    part,
                    frame.rotation(),
                    frame.offset(),
                    part.size(),
                    null,
                    null)));
    bar.set(ANCHOR, new Vec2(0, 0.5f));
    return bar;
  }

  /** The engine's look for a disabled widget that has no picture for it: another program. */
  WidgetSprite greyIf(boolean disabled) {
    grey = disabled;
    return this;
  }

  /** Fills {@code size} by scaling, as check boxes and bars do. */
  WidgetSprite scaledTo(Vec2 size) {
    return scaled(region.size(), size);
  }

  WidgetSprite scaled(Vec2 from, Vec2 to) {
    if (from.x() > 0 && from.y() > 0) {
      set(SCALE, new Vec2(to.x() / from.x(), to.y() / from.y()));
    }
    return this;
  }

  /** Fills {@code size} by moving vertices, as buttons and images do. */
  WidgetSprite stretchedTo(Vec2 size) {
    set(SIZE, Optional.of(size));
    return this;
  }

  /** Like {@link #sliced}, but a centre larger than the picture becomes its middle pixel. */
  void slicedWithin(Rect insets) {
    Vec2 size = region.size();
    boolean wide = insets.width() > size.x();
    boolean tall = insets.height() > size.y();
    sliced(
        new Rect(
            wide ? size.x() / 2 : insets.x(),
            tall ? size.y() / 2 : insets.y(),
            wide ? 1 : insets.width(),
            tall ? 1 : insets.height()));
  }

  /** Cuts the picture in nine. The insets count in the untrimmed picture, and Sprite's do not. */
  void sliced(Rect insets) {
    Vec2 size = region.size();
    Rect centre =
        insets.equals(Rect.ZERO)
            ? new Rect(size.x() / 3, size.y() / 3, size.x() / 3, size.y() / 3)
            : insets;
    AtlasFrame frame = region.frame();
    Vec2 across =
        span(centre.x(), centre.width(), size.x(), frame.rect().width(), frame.offset().x());
    Vec2 down =
        span(centre.y(), centre.height(), size.y(), frame.rect().height(), -frame.offset().y());
    set(
        CAP_INSETS,
        Optional.of(new Rect(across.x(), down.x(), across.y() - across.x(), down.y() - down.x())));
  }

  /** Where the centre starts and ends along one axis of the trimmed picture. */
  private static Vec2 span(float start, float length, float whole, float trimmed, float offset) {
    float from = (start > whole ? 0 : start) - (whole - trimmed) / 2 - offset;
    return new Vec2(Math.max(0, from), Math.min(trimmed, from + (length > whole ? 1 : length)));
  }

  @Override
  protected TextureRegion region(BuildContext out) {
    return region;
  }

  @Override
  protected Program defaultProgram(TextureRegion shown) {
    return grey ? Programs.SPRITE_GRAY : shown.defaultProgram();
  }
}
