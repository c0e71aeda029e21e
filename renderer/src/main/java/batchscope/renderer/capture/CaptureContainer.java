package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameInputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream.BLOCKSIZE;
import net.jpountz.lz4.LZ4FrameOutputStream.FLG;
import net.jpountz.xxhash.XXHashFactory;

/** The header and the LZ4 frame around a capture's records. */
final class CaptureContainer {
  /** Holds commands, which the reader sorts and batches. */
  static final int COMMANDS_VERSION = 1;

  /** States what a running game did. Every release reads all versions up to its own. */
  static final int VERSION = 2;

  static final int HEADER_BYTES = 24;
  private static final byte[] MAGIC = {(byte) 0x89, 'B', 'S', 'C', 'A', 'P', '\r', '\n'};

  /** LZ4 can pack no tighter, and grows what it cannot pack by less than this part. */
  private static final int LZ4_RATIO = 255;

  /** Produces the records. */
  @FunctionalInterface
  interface Records {
    void writeTo(CaptureOutput out) throws IOException;
  }

  /** A file whose header and checksum are sound. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and too large to copy.
  record Stored(int version, int contentBytes, byte[] body) {
    /** A game does not spend its time on packing. */
    boolean isPacked() {
      return version == COMMANDS_VERSION || contentBytes != body.length;
    }

    CaptureInput content() throws IOException {
      InputStream bytes = new ByteArrayInputStream(body);
      return new CaptureInput(
          isPacked()
              ? new LZ4FrameInputStream(
                  bytes,
                  LZ4Factory.safeInstance().safeDecompressor(),
                  XXHashFactory.safeInstance().hash32())
              : bytes,
          contentBytes);
    }

    /** Returns it packed, unless that gains nothing. */
    Stored packed() throws IOException {
      if (isPacked()) {
        return this;
      }
      Stored packed = pack(version, out -> out.raw(ByteBuffer.wrap(body)));
      return packed.body.length < body.length ? packed : this;
    }

    void writeTo(OutputStream file) throws IOException {
      ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(LITTLE_ENDIAN).put(MAGIC);
      header.putInt(version).putInt(contentBytes).putInt(body.length).putInt(checksum(body));
      file.write(header.array());
      file.write(body);
    }
  }

  private CaptureContainer() {}

  static Stored pack(int version, Records records) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    int unpackedBytes;
    try (OutputStream lz4 =
        new LZ4FrameOutputStream(
            packed,
            BLOCKSIZE.SIZE_64KB,
            -1,
            LZ4Factory.safeInstance().fastCompressor(),
            XXHashFactory.safeInstance().hash32(),
            FLG.Bits.BLOCK_INDEPENDENCE)) {
      CaptureOutput out = new CaptureOutput(lz4);
      records.writeTo(out);
      unpackedBytes = out.finish();
    }
    return new Stored(version, unpackedBytes, packed.toByteArray());
  }

  /** Reads and checks the whole file. */
  static Stored read(InputStream file) throws IOException {
    ByteBuffer header = header(file.readNBytes(HEADER_BYTES));
    int version = header.getInt(MAGIC.length);
    long unpackedBytes = Integer.toUnsignedLong(header.getInt());
    long packedBytes = Integer.toUnsignedLong(header.getInt());
    CaptureLimits.checkBytes(Math.max(unpackedBytes, packedBytes - packedBytes / LZ4_RATIO));
    byte[] body = file.readNBytes((int) packedBytes);
    if (body.length < packedBytes) {
      throw cutShort(HEADER_BYTES + body.length, "of " + (HEADER_BYTES + packedBytes) + " bytes");
    }
    if (file.read() >= 0) {
      throw BadCaptureException.damaged("it is longer than its header says");
    }
    if (checksum(body) != header.getInt()) {
      throw BadCaptureException.damaged("its checksum does not match");
    }
    if (unpackedBytes > packedBytes * LZ4_RATIO) {
      throw BadCaptureException.damaged("it cannot hold as much as its header says");
    }
    return new Stored(version, (int) unpackedBytes, body);
  }

  /** Checks the magic and the version, and returns what follows them. */
  private static ByteBuffer header(byte[] bytes) throws BadCaptureException {
    int known = Math.min(bytes.length, MAGIC.length);
    if (!Arrays.equals(bytes, 0, known, MAGIC, 0, known)) {
      throw new BadCaptureException("this is not a Batchscope capture");
    }
    if (bytes.length < HEADER_BYTES) {
      throw cutShort(bytes.length, "bytes, less than a header");
    }
    ByteBuffer header = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).position(MAGIC.length);
    long version = Integer.toUnsignedLong(header.getInt());
    if (version == 0) {
      throw BadCaptureException.damaged("there is no format version 0");
    }
    if (version > VERSION) {
      throw new BadCaptureException(
          "the capture has format version "
              + version
              + ", but this Batchscope reads up to version "
              + VERSION
              + "; open it with a newer release");
    }
    return header;
  }

  private static BadCaptureException cutShort(long length, String of) {
    return new BadCaptureException("the capture is cut short: it has only " + length + " " + of);
  }

  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
