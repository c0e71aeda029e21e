package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class DamagedCaptureTest {
  private static final CaptureContainer.Records GOOD =
      out -> CaptureWriter.write(EveryCommandFrame.capture(), out);
  private static final int VERSION_AT = 8;
  private static final int UNPACKED_LENGTH_AT = 12;
  private static final int CHECKSUM_AT = 20;

  private final Random random = new Random(5);

  private static byte[] file(CaptureContainer.Records records) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    CaptureContainer.pack(CaptureContainer.COMMANDS_VERSION, records).writeTo(file);
    return file.toByteArray();
  }

  private static byte[] with(byte[] file, int at, int value) {
    return ByteBuffer.wrap(file).order(LITTLE_ENDIAN).putInt(at, value).array();
  }

  private static void assertRefused(byte[] file, String... ints) {
    assertThatThrownBy(() -> Capture.read(new ByteArrayInputStream(file)))
        .isInstanceOf(BadCaptureException.class)
        .hasMessageContainingAll(ints);
  }

  /** Any other outcome than a usable frame or a refusal fails the test. */
  private static boolean opens(byte[] file) throws IOException {
    try {
      return !EveryCommandFrame.contents(Capture.read(new ByteArrayInputStream(file)).frame())
          .isEmpty();
    } catch (BadCaptureException refused) {
      assertThat(refused.getMessage()).startsWith("the capture is").doesNotContain("Exception");
      return false;
    }
  }

  private byte[] mutated(byte[] bytes, int from) {
    byte[] copy = bytes.clone();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      int[] values = {0, 1, 0x7f, 0xff, random.nextInt(12), random.nextInt(256)};
      copy[random.nextInt(from, copy.length)] = (byte) values[random.nextInt(values.length)];
    }
    return copy;
  }

  @Test
  void everyTruncationIsNamed() throws IOException {
    byte[] file = file(GOOD);
    for (int length = 0; length < file.length; length++) {
      assertRefused(Arrays.copyOf(file, length), "cut short", "only " + length + " ");
    }
  }

  @Test
  void everyChangedByteIsNoticed() throws IOException {
    byte[] file = file(GOOD);
    for (int at = 0; at < file.length; at++) {
      byte[] changed = file.clone();
      changed[at] ^= (byte) (1 << random.nextInt(8));
      assertRefused(changed, at < CHECKSUM_AT ? "capture" : "checksum");
    }
  }

  @Test
  void otherFilesNewerVersionsAndFalseLengthsAreRefused() throws IOException {
    byte[] file = file(GOOD);
    assertRefused("{\"format\": 1}".getBytes(UTF_8), "not a Batchscope capture");
    assertRefused(with(file.clone(), VERSION_AT, 3), "version 3", "version 2");
    assertRefused(with(file.clone(), UNPACKED_LENGTH_AT, -1), "too large", "512 MB");
    assertRefused(with(file.clone(), UNPACKED_LENGTH_AT, 500 << 20), "cannot hold");
    assertRefused(Arrays.copyOf(file, file.length + 1), "longer");
  }

  @Test
  void damagedCompressionUnderARepairedChecksumNeverCrashes() throws IOException {
    byte[] file = file(GOOD);
    int refused = 0;
    for (int run = 0; run < 2_000; run++) {
      byte[] changed = mutated(file, CaptureContainer.HEADER_BYTES);
      CRC32 crc = new CRC32();
      crc.update(
          changed, CaptureContainer.HEADER_BYTES, changed.length - CaptureContainer.HEADER_BYTES);
      refused += opens(with(changed, CHECKSUM_AT, (int) crc.getValue())) ? 0 : 1;
    }
    assertThat(refused).isBetween(1_000, 1_999);
  }

  @Test
  void damagedRecordsInASoundContainerNeverCrash() throws IOException {
    ByteArrayOutputStream records = new ByteArrayOutputStream();
    CaptureOutput plain = new CaptureOutput(records);
    GOOD.writeTo(plain);
    plain.finish();
    int refused = 0;
    for (int run = 0; run < 4_000; run++) {
      byte[] changed = mutated(records.toByteArray(), 0);
      CaptureContainer.Records damaged =
          out -> {
            for (byte value : changed) {
              out.u8(value);
            }
          };
      refused += opens(file(damaged)) ? 0 : 1;
    }
    assertThat(refused).isBetween(500, 3_999);
  }

  @Test
  void endlessNestingIsRefused() throws IOException {
    assertRefused(
        file(
            out -> {
              GOOD.writeTo(out);
              for (int level = 0; level < 50_000; level++) {
                command(out).u8(5);
              }
            }),
        "too large",
        "nest");
  }

  /** A command record of node 0 up to its type. */
  private static CaptureOutput command(CaptureOutput out) throws IOException {
    out.u8(FormatCodes.COMMAND).i32(0).f32(0).u8(0);
    for (int i = 0; i < FormatCodes.MV_FLOATS; i++) {
      out.f32(0);
    }
    return out;
  }

  @Test
  void aSmallFileCannotDescribeAVastFrame() throws IOException {
    int vertices = 1_000_000;
    assertRefused(
        file(
            out -> {
              GOOD.writeTo(out);
              out.u8(FormatCodes.VERTEX_BUFFER).i32(1).bytes(ByteBuffer.allocate(vertices));
              for (int copy = 0; copy < 200; copy++) {
                command(out).u8(2).i32(0).u16(0).u8(1); // Points of material 0, with one stream.
                out.u16(0).i32(2).i32(0).u16(0x1400).u8(1).flag(false);
                out.i32(FormatCodes.NONE).i32(0).i32(vertices);
              }
            }),
        "too large",
        "512 MB");
  }
}
