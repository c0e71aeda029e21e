package batchscope.scenes.asset.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelDeflateTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 1000, (256 << 10) - 1, 256 << 10, (256 << 10) + 1, 1 << 20, 1_300_000})
  void inflatesToTheSameBytesAndIsHardlyLargerThanOneStream(int length) throws IOException {
    Random random = new Random(length);
    byte[] data = new byte[length];
    for (int at = 0; at < length; at++) {
      data[at] = at > 999 && random.nextInt(9) > 0 ? data[at - 999] : (byte) random.nextInt();
    }
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(whole)) {
      out.write(data);
    }

    byte[] compressed = ParallelDeflate.compress(data, Deflater.DEFAULT_COMPRESSION);

    assertThat(new InflaterInputStream(new ByteArrayInputStream(compressed)).readAllBytes())
        .isEqualTo(data);
    assertThat((double) compressed.length).isLessThan(whole.size() * 1.005);
  }
}
