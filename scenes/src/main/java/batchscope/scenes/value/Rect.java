package batchscope.scenes.value;

import batchscope.renderer.geometry.Bounds;

/** An upright rectangle. In an image, y counts down from the top; in a scene, up. */
public record Rect(float x, float y, float width, float height) {
  public static final Rect ZERO = new Rect(0, 0, 0, 0);

  public Vec2 size() {
    return new Vec2(width, height);
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public Rect moved(Vec2 by) {
    return new Rect(x + by.x(), y + by.y(), width, height);
  }

  public Bounds bounds() {
    return new Bounds(x, y, (double) x + width, (double) y + height);
  }
}
