package batchscope.scenes.asset.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Makes a zlib stream on all cores. Each block is compressed by itself and ends on a whole byte, so
 * the results can be joined. They do not depend on the number of cores.
 */
final class ParallelDeflate {
  private static final int BLOCK = 256 << 10;

  /** How far back a match may lie. Each block is told so much of the one before. */
  private static final int WINDOW = 32 << 10;

  /** Deflate with that window, and no dictionary. */
  private static final byte[] ZLIB_HEADER = {0x78, (byte) 0x9c};

  private ParallelDeflate() {}

  static byte[] compress(byte[] data, int level) {
    int blocks = (data.length - 1) / BLOCK + 1;
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    stream.writeBytes(ZLIB_HEADER);
    IntStream.range(0, blocks)
        .parallel()
        .mapToObj(block -> deflate(data, block * BLOCK, level))
        .toList()
        .forEach(stream::writeBytes);
    Adler32 checksum = new Adler32();
    checksum.update(data);
    stream.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt((int) checksum.getValue()).array());
    return stream.toByteArray();
  }

  private static byte[] deflate(byte[] data, int start, int level) {
    int length = Math.min(BLOCK, data.length - start);
    Deflater deflater = new Deflater(level, /* nowrap= */ true);
    try {
      if (start > 0) {
        deflater.setDictionary(data, start - WINDOW, WINDOW);
      }
      deflater.setInput(data, start, length);
      if (start + length == data.length) {
        deflater.finish();
      }
      ByteArrayOutputStream deflated = new ByteArrayOutputStream();
      byte[] piece = new byte[WINDOW];
      int written;
      do {
        written = deflater.deflate(piece, 0, piece.length, Deflater.SYNC_FLUSH);
        deflated.write(piece, 0, written);
      } while (written == piece.length);
      return deflated.toByteArray();
    } finally {
      deflater.end();
    }
  }
}
