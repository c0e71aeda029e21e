package batchscope.renderer.geometry;

/**
 * A V3F_C4B_T2F vertex.
 *
 * @param color {@code 0xRRGGBBAA}
 * @param v 0 at the top of an image
 */
public record Vertex(float x, float y, float z, int color, float u, float v) {
  /** In memory: x, y and z, the colour's four bytes, u and v. */
  public static final int INTS = 6;

  public static final int BYTES = INTS * Integer.BYTES;

  public Vertex withColor(int other) {
    return new Vertex(x, y, z, other, u, v);
  }
}
