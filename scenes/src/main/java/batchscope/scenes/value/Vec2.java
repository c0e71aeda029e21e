package batchscope.scenes.value;

/** A point, size or pair of factors. */
public record Vec2(float x, float y) {
  public static final Vec2 ZERO = new Vec2(0, 0);
  public static final Vec2 HALF = new Vec2(0.5f, 0.5f);
  public static final Vec2 ONE = new Vec2(1, 1);
}
