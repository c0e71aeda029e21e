package batchscope.renderer.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Unsigned indices of 16 or 32 bits. */
public final class IndexBuffer extends GpuBuffer {
  /** The width of an index. */
  public enum Type {
    SHORT(16),
    INT(32);

    private final int bits;

    Type(int bits) {
      this.bits = bits;
    }

    public int bits() {
      return bits;
    }

    /** The narrowest type that reaches all of {@code vertexCount} vertices. */
    public static Type forVertices(int vertexCount) {
      return vertexCount <= 1 << SHORT.bits ? SHORT : INT;
    }
  }

  private final Type type;

  private IndexBuffer(Type type, byte[] bytes) {
    super(type.bits / Byte.SIZE, bytes);
    this.type = type;
  }

  public static IndexBuffer of(Type type, int... indices) {
    return new IndexBuffer(type, encode(type, indices).array());
  }

  /** A new version with {@code indices} written from index {@code start}, cut to fit. */
  public IndexBuffer updated(int start, int... indices) {
    return new IndexBuffer(type, overwritten(start, encode(type, indices)));
  }

  public Type type() {
    return type;
  }

  public int get(int element) {
    int offset = element * elementBytes();
    return type == Type.SHORT ? storage().getChar(offset) : storage().getInt(offset);
  }

  private static ByteBuffer encode(Type type, int[] indices) {
    ByteBuffer bytes =
        ByteBuffer.allocate(indices.length * (type.bits / Byte.SIZE))
            .order(ByteOrder.nativeOrder());
    for (int index : indices) {
      if (index < 0 || index >= 1L << type.bits) {
        throw new IllegalArgumentException(index + " is not a " + type.bits + "-bit index");
      }
      if (type == Type.SHORT) {
        bytes.putChar((char) index);
      } else {
        bytes.putInt(index);
      }
    }
    return bytes.flip();
  }
}
