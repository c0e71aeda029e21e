package batchscope.scenes.node.device;

import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Vec2;

/** A device as it is held, and how the game scales its design to it. */
public record Screen(Device device, boolean landscape, Scaling scaling) {
  /** The engine's resolution policies under which the visible size differs from the design's. */
  public enum Scaling {
    /** Fixed height on a screen that is wider than the design, and else fixed width. */
    EXPAND,
    FIXED_HEIGHT,
    FIXED_WIDTH,
    /** A unit of the scene is a pixel of the device. */
    UNSCALED
  }

  /** The size that the game lays out a scene for, which was designed at {@code design}. */
  public Vec2 visibleSize(Vec2 design) {
    double width = landscape ? device.longSide() : device.shortSide();
    double height = landscape ? device.shortSide() : device.longSide();
    double scale =
        switch (scaling) {
          case EXPAND -> Math.min(width / design.x(), height / design.y());
          case FIXED_HEIGHT -> height / design.y();
          case FIXED_WIDTH -> width / design.x();
          case UNSCALED -> 1;
        };
    return new Vec2(side(width / scale), side(height / scale));
  }

  /** The engine rounds up. The side that is fixed must not gain a pixel by a rounding error. */
  private static float side(double length) {
    return (float) Math.max(1, Math.min(Math.ceil(length - 1e-6), Limits.PIXELS_A_SIDE));
  }
}
