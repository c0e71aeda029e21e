package batchscope.renderer.geometry;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/** V3F_C4B_T2F vertices with 16-bit indices, or quads, whose indices follow from their order. */
public final class Triangles implements Geometry {
  /** A vertex's x, y and z. */
  private static final int POSITION_INTS = 3;

  /** A vertex's colour, u and v. */
  public static final int COLOR_UV_INTS = Vertex.INTS - POSITION_INTS;

  private static final int[] QUAD_INDICES = {0, 1, 2, 3, 2, 1};

  private final int[] ints;
  private final char @Nullable [] indices;
  private final int vertexCount;
  private final int count;
  private final boolean isFlat;

  /** If it is true, the four numbers below are the quad's edges. */
  private final boolean isRectangle;

  private final float left;
  private final float top;
  private final float right;
  private final float bottom;

  private Triangles(List<Vertex> vertices, char @Nullable [] indices) {
    this.indices = indices;
    ints = new int[vertices.size() * Vertex.INTS];
    int at = 0;
    for (Vertex vertex : vertices) {
      ints[at++] = floatToRawIntBits(vertex.x());
      ints[at++] = floatToRawIntBits(vertex.y());
      ints[at++] = floatToRawIntBits(vertex.z());
      ints[at++] = swapIfLittleEndian(vertex.color());
      ints[at++] = floatToRawIntBits(vertex.u());
      ints[at++] = floatToRawIntBits(vertex.v());
    }
    vertexCount = vertices.size();
    count = indices == null ? vertexCount / 4 * QUAD_INDICES.length : indices.length;
    isFlat = vertices.stream().allMatch(vertex -> vertex.z() == 0);
    isRectangle = isFlat && indices == null && areUpright(vertices);
    left = isRectangle ? vertices.get(0).x() : 0;
    top = isRectangle ? vertices.get(0).y() : 0;
    right = isRectangle ? vertices.get(3).x() : 0;
    bottom = isRectangle ? vertices.get(3).y() : 0;
  }

  private static boolean areUpright(List<Vertex> corners) {
    return corners.size() == 4
        && corners.get(0).x() == corners.get(1).x()
        && corners.get(2).x() == corners.get(3).x()
        && corners.get(0).y() == corners.get(2).y()
        && corners.get(1).y() == corners.get(3).y();
  }

  /** As in the engine, indices that do not make up a whole triangle are dropped. */
  public static Triangles of(List<Vertex> vertices, int... indices) {
    char[] narrow = new char[indices.length / 3 * 3];
    int limit = Math.min(vertices.size(), Character.MAX_VALUE + 1);
    for (int i = 0; i < narrow.length; i++) {
      if (indices[i] < 0 || indices[i] >= limit) {
        throw new IllegalArgumentException(
            "index " + indices[i] + " is not among the " + limit + " vertices that can be indexed");
      }
      narrow[i] = (char) indices[i];
    }
    return new Triangles(vertices, narrow);
  }

  /** Four corners a quad: top-left, bottom-left, top-right, bottom-right. */
  public static Triangles quads(List<Vertex> corners) {
    if (corners.size() % 4 != 0) {
      throw new IllegalArgumentException(corners.size() + " corners do not make whole quads");
    }
    return new Triangles(corners, null);
  }

  /** One quad that shows a whole image over (0, 0) to (width, height). */
  public static Triangles rectangle(float width, float height, int color) {
    return quads(
        List.of(
            new Vertex(0, height, 0, color, 0, 0),
            new Vertex(0, 0, 0, color, 0, 1),
            new Vertex(width, height, 0, color, 1, 0),
            new Vertex(width, 0, 0, color, 1, 1)));
  }

  /** The same triangles, of changed vertices. */
  public Triangles map(UnaryOperator<Vertex> change) {
    return new Triangles(
        IntStream.range(0, vertexCount).mapToObj(this::vertex).map(change).toList(), indices);
  }

  /** Whether every vertex has a z of 0. */
  public boolean isFlat() {
    return isFlat;
  }

  /** Whether the vertices are the corners of one upright quad at z = 0. */
  public boolean isRectangle() {
    return isRectangle;
  }

  public boolean areQuads() {
    return indices == null;
  }

  @Override
  public DrawMode mode() {
    return DrawMode.TRIANGLES;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public int index(int element) {
    return indices == null ? element / 6 * 4 + QUAD_INDICES[element % 6] : indices[element];
  }

  @Override
  public int vertexCount() {
    return vertexCount;
  }

  @Override
  public Vertex vertex(int index) {
    int at = index * Vertex.INTS;
    return new Vertex(
        intBitsToFloat(ints[at]),
        intBitsToFloat(ints[at + 1]),
        intBitsToFloat(ints[at + 2]),
        swapIfLittleEndian(ints[at + 3]),
        intBitsToFloat(ints[at + 4]),
        intBitsToFloat(ints[at + 5]));
  }

  /**
   * Writes the positions times the {@link PlanarMatrix} MV at {@code mv}, from {@code at} on. Like
   * the other writers, it returns the index after the last that it wrote.
   */
  public int writePositions(float[] target, int at, float[] mvs, int mv, boolean withZ) {
    return isRectangle
        ? writeCorners(target, at, mvs, mv, withZ)
        : placeEach(target, at, mvs, mv, withZ);
  }

  private int placeEach(float[] target, int at, float[] mvs, int mv, boolean withZ) {
    int to = at;
    for (int from = 0; from < ints.length; from += Vertex.INTS) {
      float x = intBitsToFloat(ints[from]);
      float y = intBitsToFloat(ints[from + 1]);
      to =
          place(
              target,
              to,
              x * mvs[mv + PlanarMatrix.M00]
                  + (y * mvs[mv + PlanarMatrix.M10] + mvs[mv + PlanarMatrix.X]),
              x * mvs[mv + PlanarMatrix.M01]
                  + (y * mvs[mv + PlanarMatrix.M11] + mvs[mv + PlanarMatrix.Y]),
              intBitsToFloat(ints[from + 2]) + mvs[mv + PlanarMatrix.Z],
              withZ);
    }
    return to;
  }

  /** The same for a rectangle, as nearly every sprite is. Its corners share their products. */
  private int writeCorners(float[] target, int at, float[] mvs, int mv, boolean withZ) {
    float z = mvs[mv + PlanarMatrix.Z];
    float leftX = left * mvs[mv + PlanarMatrix.M00];
    float leftY = left * mvs[mv + PlanarMatrix.M01];
    float rightX = right * mvs[mv + PlanarMatrix.M00];
    float rightY = right * mvs[mv + PlanarMatrix.M01];
    float topX = top * mvs[mv + PlanarMatrix.M10] + mvs[mv + PlanarMatrix.X];
    float topY = top * mvs[mv + PlanarMatrix.M11] + mvs[mv + PlanarMatrix.Y];
    float bottomX = bottom * mvs[mv + PlanarMatrix.M10] + mvs[mv + PlanarMatrix.X];
    float bottomY = bottom * mvs[mv + PlanarMatrix.M11] + mvs[mv + PlanarMatrix.Y];
    int to = place(target, at, leftX + topX, leftY + topY, z, withZ);
    to = place(target, to, leftX + bottomX, leftY + bottomY, z, withZ);
    to = place(target, to, rightX + topX, rightY + topY, z, withZ);
    return place(target, to, rightX + bottomX, rightY + bottomY, z, withZ);
  }

  /** The same for any MV, and always with z. */
  public int writePositions(float[] target, int at, Matrix4x3fc mv) {
    int to = at;
    for (int from = 0; from < ints.length; from += Vertex.INTS) {
      float x = intBitsToFloat(ints[from]);
      float y = intBitsToFloat(ints[from + 1]);
      float z = intBitsToFloat(ints[from + 2]);
      to =
          place(
              target,
              to,
              x * mv.m00() + y * mv.m10() + z * mv.m20() + mv.m30(),
              x * mv.m01() + y * mv.m11() + z * mv.m21() + mv.m31(),
              x * mv.m02() + y * mv.m12() + z * mv.m22() + mv.m32(),
              true);
    }
    return to;
  }

  private static int place(float[] target, int at, float x, float y, float z, boolean withZ) {
    target[at] = x;
    target[at + 1] = y;
    if (!withZ) {
      return at + 2;
    }
    target[at + 2] = z;
    return at + 3;
  }

  /** Writes each vertex's colour, u and v. */
  public int writeColorsAndUvs(int[] target, int at) {
    int to = at;
    for (int from = POSITION_INTS; from < ints.length; from += Vertex.INTS) {
      target[to++] = ints[from];
      target[to++] = ints[from + 1];
      target[to++] = ints[from + 2];
    }
    return to;
  }

  /** The same for a rectangle, with {@code 0xRRGGBBAA} in place of its own colours. */
  public int writeCornerColorsAndUvs(int[] target, int at, int color) {
    int word = swapIfLittleEndian(color);
    writeColorAndUv(target, at, word, 0);
    writeColorAndUv(target, at, word, 1);
    writeColorAndUv(target, at, word, 2);
    writeColorAndUv(target, at, word, 3);
    return at + 4 * COLOR_UV_INTS;
  }

  private void writeColorAndUv(int[] target, int first, int color, int vertex) {
    int from = vertex * Vertex.INTS + POSITION_INTS;
    int to = first + vertex * COLOR_UV_INTS;
    target[to] = color;
    target[to + 1] = ints[from + 1];
    target[to + 2] = ints[from + 2];
  }

  /** Writes the indices, rebased on {@code firstVertex}. */
  public int writeIndices(int[] target, int at, int firstVertex) {
    if (indices == null && vertexCount == 4) {
      return writeQuad(target, at, firstVertex);
    }
    for (int element = 0; element < count; element++) {
      target[at + element] = firstVertex + index(element);
    }
    return at + count;
  }

  private static int writeQuad(int[] target, int at, int corner) {
    target[at] = corner;
    target[at + 1] = corner + 1;
    target[at + 2] = corner + 2;
    target[at + 3] = corner + 3;
    target[at + 4] = corner + 2;
    target[at + 5] = corner + 1;
    return at + 6;
  }

  /** The same triangles in buffers of their own, for a command that is not batched. */
  public Primitive toPrimitive() {
    if (count() == 0) {
      return Primitive.of(DrawMode.TRIANGLES, List.of());
    }
    VertexData vertices = VertexData.interleaved(buffer());
    IndexBuffer.Type type = IndexBuffer.Type.forVertices(vertexCount());
    int[] all = IntStream.range(0, count()).map(this::index).toArray();
    return new Primitive(DrawMode.TRIANGLES, vertices, IndexBuffer.of(type, all), 0, count());
  }

  static VertexBuffer bufferOf(List<Vertex> vertices) {
    return new Triangles(vertices, new char[0]).buffer();
  }

  private VertexBuffer buffer() {
    ByteBuffer bytes = ByteBuffer.allocate(ints.length * Integer.BYTES);
    bytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(ints);
    return VertexBuffer.of(Vertex.BYTES, bytes);
  }

  /** Turns {@code 0xRRGGBBAA} into the word whose first byte in memory is red, and back. */
  private static int swapIfLittleEndian(int color) {
    return ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? Integer.reverseBytes(color) : color;
  }
}
