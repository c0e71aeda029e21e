package batchscope.renderer.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Immutable elements of one size, which the back end uploads on first use. */
public abstract sealed class GpuBuffer permits VertexBuffer, IndexBuffer {
  private final int elementBytes;
  private final ByteBuffer bytes;

  GpuBuffer(int elementBytes, byte[] bytes) {
    if (elementBytes < 1 || bytes.length == 0 || bytes.length % elementBytes != 0) {
      throw new IllegalArgumentException(
          "a buffer needs one or more whole elements, but has %d bytes at %d each"
              .formatted(bytes.length, elementBytes));
    }
    this.elementBytes = elementBytes;
    this.bytes = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  /** The number of elements, which no update changes. */
  public final int capacity() {
    return bytes.capacity() / elementBytes;
  }

  public final int elementBytes() {
    return elementBytes;
  }

  /** A read-only view, in native byte order. */
  public final ByteBuffer bytes() {
    return bytes.asReadOnlyBuffer().order(ByteOrder.nativeOrder());
  }

  final ByteBuffer storage() {
    return bytes;
  }

  /** As in the engine, a negative start becomes 0, and what does not fit is cut off. */
  final byte[] overwritten(int start, ByteBuffer elements) {
    if (elements.remaining() < elementBytes) {
      throw new IllegalArgumentException("an update needs at least one element");
    }
    int first = Math.max(0, Math.min(start, capacity()));
    int count = Math.min(elements.remaining() / elementBytes, capacity() - first);
    byte[] copy = bytes.array().clone();
    elements.get(elements.position(), copy, first * elementBytes, count * elementBytes);
    return copy;
  }
}
