package batchscope.inspector.analysis.pixel;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.Texture;
import org.jspecify.annotations.Nullable;

/**
 * A pixel, counted from the bottom-left corner of its target.
 *
 * @param target null for the window
 */
public record Pixel(@Nullable Texture target, int x, int y) {
  /** Returns this pixel in another frame, or null if its target is gone or too small there. */
  public @Nullable Pixel in(Frame frame) {
    if (target == null) {
      return extent(frame).contains(x, y) ? this : null;
    }
    for (int command = 0; command < frame.commandCount(); command++) {
      Texture other = frame.state(command).target();
      if (other != null && other.key().equals(target.key())) {
        Pixel same = new Pixel(other, x, y);
        return same.extent(frame).contains(x, y) ? same : null;
      }
    }
    return null;
  }

  /** The bounds of the pixel's render target, or of the window. */
  public Box extent(Frame frame) {
    Camera camera = frame.setup().camera();
    return target == null
        ? new Box(0, 0, camera.width(), camera.height())
        : new Box(0, 0, target.width(), target.height());
  }

  Box box() {
    return new Box(x, y, 1, 1);
  }
}
