package batchscope.renderer.geometry;

/** Whole pixels of a target, counted from its bottom-left corner. */
public record Box(int x, int y, int width, int height) {
  public Box {
    width = Math.max(0, width);
    height = Math.max(0, height);
  }

  public boolean contains(int pixelX, int pixelY) {
    return pixelX >= x && pixelY >= y && pixelX - (long) x < width && pixelY - (long) y < height;
  }

  public Box intersection(Box other) {
    int left = Math.max(x, other.x);
    int bottom = Math.max(y, other.y);
    long right = Math.min((long) x + width, (long) other.x + other.width);
    long top = Math.min((long) y + height, (long) other.y + other.height);
    return new Box(left, bottom, (int) Math.max(0, right - left), (int) Math.max(0, top - bottom));
  }

  @Override
  public String toString() {
    return width + "×" + height + " at " + x + ", " + y;
  }
}
