package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Reads what {@link CaptureOutput} writes, and believes no count that the file is too short for.
 */
final class CaptureInput {
  private final InputStream stream;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(LITTLE_ENDIAN).limit(0);
  private int unbuffered;

  CaptureInput(InputStream stream, int length) {
    this.stream = stream;
    this.unbuffered = length;
  }

  int remaining() {
    return buffer.remaining() + unbuffered;
  }

  int u8() throws BadCaptureException {
    return Byte.toUnsignedInt(next(Byte.BYTES).get());
  }

  boolean flag() throws BadCaptureException {
    return u8() != 0;
  }

  int u16() throws BadCaptureException {
    return next(Short.BYTES).getChar();
  }

  int i32() throws BadCaptureException {
    return next(Integer.BYTES).getInt();
  }

  long i64() throws BadCaptureException {
    return next(Long.BYTES).getLong();
  }

  float f32() throws BadCaptureException {
    return next(Float.BYTES).getFloat();
  }

  int color() throws BadCaptureException {
    return Integer.reverseBytes(i32());
  }

  String text() throws BadCaptureException {
    return new String(bytes(), UTF_8);
  }

  byte[] bytes() throws BadCaptureException {
    byte[] bytes = new byte[count(Byte.BYTES)];
    for (int at = 0; at < bytes.length; ) {
      int count = Math.min(next(1).remaining(), bytes.length - at);
      buffer.get(bytes, at, count);
      at += count;
    }
    return bytes;
  }

  /** How many items follow, of at least {@code itemBytes} each. */
  int count(int itemBytes) throws BadCaptureException {
    int count = i32();
    if (count < 0 || count > remaining() / itemBytes) {
      throw BadCaptureException.damaged("a count of " + count + " does not fit it");
    }
    return count;
  }

  /** The value whose place in {@code values} is the next byte. */
  <T> T choice(String what, List<T> values) throws BadCaptureException {
    return code(what, values, values::indexOf, u8());
  }

  /** The value whose number, such as a GL constant, comes next. */
  <T> T constant(String what, T[] values, ToIntFunction<T> number) throws BadCaptureException {
    return code(what, List.of(values), number, u16());
  }

  static <T> T code(String what, List<T> values, ToIntFunction<T> number, int code)
      throws BadCaptureException {
    for (T value : values) {
      if (number.applyAsInt(value) == code) {
        return value;
      }
    }
    throw unknown(what, code);
  }

  static BadCaptureException unknown(String what, int code) {
    return BadCaptureException.damaged("there is no " + what + " " + code);
  }

  private ByteBuffer next(int bytes) throws BadCaptureException {
    if (buffer.remaining() < bytes) {
      refill();
    }
    if (buffer.remaining() < bytes) {
      throw BadCaptureException.damaged("it ends in the middle of a record");
    }
    return buffer;
  }

  private void refill() throws BadCaptureException {
    buffer.compact();
    int wanted = Math.min(buffer.remaining(), unbuffered);
    boolean asLongAsStated;
    try {
      unbuffered -= wanted;
      asLongAsStated =
          stream.readNBytes(buffer.array(), buffer.position(), wanted) == wanted
              && (unbuffered > 0 || stream.read() < 0);
    } catch (IOException | RuntimeException e) {
      // lz4-java refuses some headers, such as those of linked blocks, with a bare
      // RuntimeException.
      throw BadCaptureException.damaged("it is not an LZ4 frame of independent blocks");
    }
    if (!asLongAsStated) {
      throw BadCaptureException.damaged("it does not unpack to the length in its header");
    }
    buffer.position(buffer.position() + wanted).flip();
  }
}
