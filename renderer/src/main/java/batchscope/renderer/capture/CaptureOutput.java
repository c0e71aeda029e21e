package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes the format's little-endian values. */
final class CaptureOutput {
  private final OutputStream stream;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(LITTLE_ENDIAN);
  private long written;

  CaptureOutput(OutputStream stream) {
    this.stream = stream;
  }

  CaptureOutput u8(int value) throws IOException {
    room(Byte.BYTES).put((byte) value);
    return this;
  }

  CaptureOutput flag(boolean value) throws IOException {
    return u8(value ? 1 : 0);
  }

  CaptureOutput u16(int value) throws IOException {
    room(Short.BYTES).putShort((short) value);
    return this;
  }

  CaptureOutput i32(int value) throws IOException {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  CaptureOutput i64(long value) throws IOException {
    room(Long.BYTES).putLong(value);
    return this;
  }

  CaptureOutput f32(float value) throws IOException {
    return i32(Float.floatToRawIntBits(value));
  }

  /** {@code 0xRRGGBBAA}, red first. */
  CaptureOutput color(int rgba) throws IOException {
    return i32(Integer.reverseBytes(rgba));
  }

  CaptureOutput text(String text) throws IOException {
    return bytes(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  /** The length, then the bytes. */
  CaptureOutput bytes(ByteBuffer bytes) throws IOException {
    return i32(bytes.remaining()).raw(bytes);
  }

  CaptureOutput raw(ByteBuffer bytes) throws IOException {
    for (int at = bytes.position(); at < bytes.limit(); ) {
      int count = Math.min(room(1).remaining(), bytes.limit() - at);
      buffer.put(bytes.slice(at, count));
      at += count;
    }
    return this;
  }

  /** Writes what is left, and returns the number of bytes in all. */
  int finish() throws IOException {
    drain();
    return (int) written;
  }

  private ByteBuffer room(int bytes) throws IOException {
    if (buffer.remaining() < bytes) {
      drain();
    }
    return buffer;
  }

  private void drain() throws IOException {
    written += buffer.position();
    CaptureLimits.checkBytes(written);
    stream.write(buffer.array(), 0, buffer.position());
    buffer.clear();
  }
}
