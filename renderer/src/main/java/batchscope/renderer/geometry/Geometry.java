package batchscope.renderer.geometry;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What a command draws, before its MV, in the one form that analysis reads. */
public sealed interface Geometry permits Triangles, Primitive {
  DrawMode mode();

  /** The count of the draw call: indices if there are any, else vertices. */
  int count();

  /** Which vertex is drawn at {@code element}, from 0 to {@link #count}. */
  int index(int element);

  int vertexCount();

  Vertex vertex(int index);

  /** Whether every vertex colour, as {@code 0xRRGGBBAA}, passes the test. */
  default boolean allColors(IntPredicate test) {
    return IntStream.range(0, count())
        .allMatch(element -> test.test(vertex(index(element)).color()));
  }
}
