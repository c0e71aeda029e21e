package batchscope.renderer.geometry;

/** How vertices are joined. */
public enum DrawMode {
  POINTS(0),
  LINES(1),
  LINE_LOOP(2),
  LINE_STRIP(3),
  TRIANGLES(4),
  TRIANGLE_STRIP(5),
  TRIANGLE_FAN(6);

  private final int glValue;

  DrawMode(int glValue) {
    this.glValue = glValue;
  }

  public int glValue() {
    return glValue;
  }

  public boolean drawsLines() {
    return this == LINES || this == LINE_LOOP || this == LINE_STRIP;
  }
}
