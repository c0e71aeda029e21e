package batchscope.renderer.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one draw call. The engine leaves the range unchecked and reads past its buffers;
 * here a range or an index that is out of bounds is refused.
 *
 * @param start in indices if there are any, else in vertices
 * @param count likewise
 */
public record Primitive(
    DrawMode mode, VertexData vertices, @Nullable IndexBuffer indices, int start, int count)
    implements Geometry {

  public Primitive {
    int vertexCount = vertices.vertexCount();
    int available = indices == null ? vertexCount : indices.capacity();
    if (start < 0 || count < 0 || count > available - start) {
      throw new IllegalArgumentException(
          "start %d and count %d do not fit %d %s"
              .formatted(start, count, available, indices == null ? "vertices" : "indices"));
    }
    for (int element = start; indices != null && element < start + count; element++) {
      if (Integer.compareUnsigned(indices.get(element), vertexCount) >= 0) {
        throw new IllegalArgumentException(
            "index " + indices.get(element) + " is not among the " + vertexCount + " vertices");
      }
    }
  }

  /** All of {@code vertices}, in order. */
  public static Primitive of(DrawMode mode, List<Vertex> vertices) {
    VertexData data =
        vertices.isEmpty() ? VertexData.EMPTY : VertexData.interleaved(VertexBuffer.of(vertices));
    return new Primitive(mode, data, null, 0, vertices.size());
  }

  /** So many of its elements from {@code first} on, or as many as there are. */
  public Primitive range(int first, int elements) {
    int skipped = Math.min(first, count);
    return skipped == 0 && elements >= count
        ? this
        : new Primitive(
            mode, vertices, indices, start + skipped, Math.min(elements, count - skipped));
  }

  @Override
  public int index(int element) {
    return indices == null ? start + element : indices.get(start + element);
  }

  @Override
  public int vertexCount() {
    return vertices.vertexCount();
  }

  @Override
  public Vertex vertex(int index) {
    return vertices.vertex(index);
  }
}
