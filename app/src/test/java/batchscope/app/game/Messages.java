package batchscope.app.game;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/** The link's messages as bytes, written apart from the code that is tested. */
final class Messages {
  static final byte[] WELCOME = of(2, new byte[0]);
  static final byte[] CAPTURE = of(4, new byte[] {-1, -1, -1, -1});

  private Messages() {}

  static byte[] of(int kind, byte[] payload) {
    return join(number(payload.length), new byte[] {(byte) kind}, payload);
  }

  static byte[] hello(int version, String token) {
    return of(1, join(number(version), token.getBytes(UTF_8)));
  }

  static byte[] number(int value) {
    return ByteBuffer.allocate(4).order(LITTLE_ENDIAN).putInt(value).array();
  }

  static byte[] join(byte[]... parts) {
    ByteBuffer all = ByteBuffer.allocate(Arrays.stream(parts).mapToInt(part -> part.length).sum());
    Arrays.stream(parts).forEach(all::put);
    return all.array();
  }

  /** Changes one of the first {@code reach} bytes, or cuts the message short there. */
  static byte[] mutated(byte[] bytes, int reach, Random random) {
    int at = random.nextInt(Math.min(reach, bytes.length));
    if (random.nextInt(4) == 0) {
      return Arrays.copyOf(bytes, at);
    }
    byte[] changed = bytes.clone();
    changed[at] = (byte) (changed[at] + 1 + random.nextInt(255));
    return changed;
  }
}
