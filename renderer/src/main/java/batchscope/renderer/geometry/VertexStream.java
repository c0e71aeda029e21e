package batchscope.renderer.geometry;

import java.nio.ByteBuffer;

/**
 * Where one attribute lies in each vertex of a buffer.
 *
 * @param offset in bytes from the start of a vertex
 * @param normalized whether integers stand for 0 to 1, or -1 to 1 if they are signed
 */
public record VertexStream(
    VertexBuffer buffer, int offset, Type type, int components, boolean normalized) {

  /** The type of a component. */
  public enum Type {
    BYTE(0x1400, 1, Byte.MAX_VALUE),
    UNSIGNED_BYTE(0x1401, 1, 0xff),
    SHORT(0x1402, 2, Short.MAX_VALUE),
    UNSIGNED_SHORT(0x1403, 2, 0xffff),
    INT(0x1404, 4, Integer.MAX_VALUE),
    UNSIGNED_INT(0x1405, 4, 0xffffffffL),
    FLOAT(0x1406, 4, 1);

    private final int glValue;
    private final int bytes;
    private final float normalizedOne;

    Type(int glValue, int bytes, long normalizedOne) {
      this.glValue = glValue;
      this.bytes = bytes;
      this.normalizedOne = (float) normalizedOne;
    }

    public int bytes() {
      return bytes;
    }

    public int glValue() {
      return glValue;
    }
  }

  public VertexStream {
    if (components < 1 || components > 4) {
      throw new IllegalArgumentException("an attribute has 1 to 4 components, not " + components);
    }
    if (offset < 0 || offset > buffer.elementBytes() - components * type.bytes) {
      throw new IllegalArgumentException(
          "%d of %s at offset %d do not fit a vertex of %d bytes"
              .formatted(components, type, offset, buffer.elementBytes()));
    }
  }

  public static VertexStream floats(VertexBuffer buffer, int offset, int components) {
    return new VertexStream(buffer, offset, Type.FLOAT, components, false);
  }

  /** One of the components that the stream has, as a shader receives it. */
  public float read(int vertex, int component) {
    ByteBuffer bytes = buffer.storage();
    int at = vertex * buffer.elementBytes() + offset + component * type.bytes;
    float value =
        switch (type) {
          case BYTE -> bytes.get(at);
          case UNSIGNED_BYTE -> bytes.get(at) & 0xff;
          case SHORT -> bytes.getShort(at);
          case UNSIGNED_SHORT -> bytes.getChar(at);
          case INT -> (float) bytes.getInt(at);
          case UNSIGNED_INT -> (float) Integer.toUnsignedLong(bytes.getInt(at));
          case FLOAT -> bytes.getFloat(at);
        };
    return normalized ? value / type.normalizedOne : value;
  }
}
