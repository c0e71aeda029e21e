package batchscope.scenes.node.device;

import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;

/** A device as it is held, and how the game scales its design to it. */
public record Screen(Device device, boolean landscape, Scaling scaling) {
  /** The engine's five resolution policies, and two ways in which games choose among them. */
  public enum Scaling {
    /** Fixed height on a screen that is wider than the design, and else fixed width. */
    EXPAND,
    FIXED_HEIGHT,
    FIXED_WIDTH,
    /** The design is stretched to the screen's shape. */
    EXACT_FIT,
    /** The design fills the screen, and two of its edges are cut off. */
    NO_BORDER,
    /** The whole design is shown, between black bars. */
    SHOW_ALL,
    /** A unit of the scene is a pixel of the device. */
    UNSCALED
  }

  public int width() {
    return landscape ? device.longSide() : device.shortSide();
  }

  public int height() {
    return landscape ? device.shortSide() : device.longSide();
  }

  /** The size that the game lays out a scene for, which was designed at {@code design}. */
  public Vec2 visibleSize(Vec2 design) {
    return switch (scaling) {
      case EXACT_FIT, NO_BORDER, SHOW_ALL -> design;
      case EXPAND, FIXED_HEIGHT, FIXED_WIDTH, UNSCALED ->
          new Vec2(side(width() / scale(design)), side(height() / scale(design)));
    };
  }

  /** Pixels of the device for a unit of the scene, where that is the same along both axes. */
  private double scale(Vec2 design) {
    double across = width() / (double) design.x();
    double down = height() / (double) design.y();
    return switch (scaling) {
      case EXPAND, SHOW_ALL, EXACT_FIT -> Math.min(across, down);
      case NO_BORDER -> Math.max(across, down);
      case FIXED_HEIGHT -> down;
      case FIXED_WIDTH -> across;
      case UNSCALED -> 1;
    };
  }

  /** The device's whole screen, in the units of the scene as it is laid out. */
  public Rect glass(Vec2 design) {
    Vec2 size = visibleSize(design);
    if (scaling != Scaling.NO_BORDER && scaling != Scaling.SHOW_ALL) {
      return new Rect(0, 0, size.x(), size.y());
    }
    float across = (float) (width() / scale(design));
    float up = (float) (height() / scale(design));
    return new Rect((size.x() - across) / 2, (size.y() - up) / 2, across, up);
  }

  /** The part of the {@link #glass} that neither a notch nor the home bar covers. */
  public Rect safeArea(Vec2 design) {
    Rect glass = glass(design);
    float side = landscape ? device.notch() * glass.width() / width() : 0;
    float top = landscape ? 0 : device.notch() * glass.height() / height();
    float bottom = device.homeBar() * glass.height() / height();
    return new Rect(
        glass.x() + side,
        glass.y() + bottom,
        glass.width() - 2 * side,
        glass.height() - top - bottom);
  }

  /** The engine rounds up. The side that is fixed must not gain a pixel by a rounding error. */
  private static float side(double length) {
    return (float) Math.max(1, Math.min(Math.ceil(length - 1e-6), Limits.PIXELS_A_SIDE));
  }
}
