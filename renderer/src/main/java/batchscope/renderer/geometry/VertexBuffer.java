package batchscope.renderer.geometry;

import java.nio.ByteBuffer;
import java.util.List;

/** Vertices of any layout, in native byte order; {@link VertexData} says what the bytes mean. */
public final class VertexBuffer extends GpuBuffer {
  private VertexBuffer(int vertexBytes, byte[] bytes) {
    super(vertexBytes, bytes);
  }

  /** A buffer of zeros. */
  public static VertexBuffer allocate(int vertexBytes, int capacity) {
    return new VertexBuffer(vertexBytes, new byte[Math.max(0, vertexBytes * capacity)]);
  }

  /** A copy of the remaining bytes of {@code vertices}. */
  public static VertexBuffer of(int vertexBytes, ByteBuffer vertices) {
    byte[] copy = new byte[vertices.remaining()];
    vertices.get(vertices.position(), copy);
    return new VertexBuffer(vertexBytes, copy);
  }

  /** V3F_C4B_T2F vertices, as {@link VertexData#interleaved} reads them. */
  public static VertexBuffer of(List<Vertex> vertices) {
    return Triangles.bufferOf(vertices);
  }

  /** A new version with {@code vertices} written from vertex {@code start}, cut to fit. */
  public VertexBuffer updated(int start, ByteBuffer vertices) {
    return new VertexBuffer(elementBytes(), overwritten(start, vertices));
  }
}
