package batchscope.renderer.capture;

import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;

/**
 * Unrolls an instanced draw into a plain one that has a copy of the vertices for each instance, so
 * that stepping, overlays and pixel history need to know nothing of instancing.
 *
 * @param count 1 for a draw that is not instanced
 */
record Instances(int count, boolean canBeUnrolled) {
  /** In the other modes one copy would join the next. */
  private static final Set<Integer> SEPARATE_MODES =
      Set.of(DrawMode.POINTS.glValue(), DrawMode.LINES.glValue(), DrawMode.TRIANGLES.glValue());

  static Instances of(CaptureMap call) throws BadCaptureException {
    int count = call.has("instances") ? call.natural("instances") : 1;
    return new Instances(count, count <= 1 || SEPARATE_MODES.contains(call.integer("mode")));
  }

  /**
   * Repeats an attribute.
   *
   * @param divisor how many instances share an element, or 0 if each vertex has its own
   */
  VertexStream unroll(VertexStream stream, int vertexCount, int divisor, CaptureLimits limits)
      throws BadCaptureException {
    if (count == 1 && divisor == 0) {
      return stream;
    }
    int size = stream.components() * Float.BYTES;
    limits.spend(Math.min((long) count * vertexCount, Integer.MAX_VALUE) * size);
    ByteBuffer copies =
        ByteBuffer.allocate(count * vertexCount * size).order(ByteOrder.nativeOrder());
    for (int vertex = 0; vertex < count * vertexCount; vertex++) {
      int element = divisor == 0 ? vertex % vertexCount : vertex / vertexCount / divisor;
      for (int component = 0; component < stream.components(); component++) {
        copies.putFloat(stream.read(element, component));
      }
    }
    return VertexStream.floats(VertexBuffer.of(size, copies.flip()), 0, stream.components());
  }

  /** Repeats the first {@code used} indices, each time for the next copy of the vertices. */
  IndexBuffer unroll(int[] indices, int used, int vertexCount) throws BadCaptureException {
    if (indices.length < used) {
      throw BadCaptureException.damaged(
          "a draw of " + used + " indices has only " + indices.length);
    }
    int[] all = new int[count * used];
    Arrays.setAll(all, at -> indices[at % used] + at / used * vertexCount);
    return IndexBuffer.of(IndexBuffer.Type.INT, all);
  }
}
