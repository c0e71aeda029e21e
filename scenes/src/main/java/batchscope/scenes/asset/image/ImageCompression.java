package batchscope.scenes.asset.image;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The compression that may surround an image of any format: CCZ, gzip or bare zlib. */
final class ImageCompression {
  private static final int CCZ_HEADER_BYTES = 16;
  private static final int CCZ_UNPACKED_LENGTH_AT = 12;

  private ImageCompression() {}

  /** What is inside the wrapper, or {@code bytes} if there is none. */
  static byte[] unwrap(Path file, byte[] bytes) throws BadFileException {
    if (FileSignature.at(bytes, 0, "CCZp")) {
      throw new BadFileException(
          file, "the image is encrypted; export it again without content protection");
    }
    ByteArrayInputStream packed = new ByteArrayInputStream(bytes);
    try {
      if (FileSignature.at(bytes, 0, "CCZ!")) {
        packed.skipNBytes(CCZ_HEADER_BYTES);
        int length = ByteBuffer.wrap(bytes).getInt(CCZ_UNPACKED_LENGTH_AT);
        Limits.requireBytes(file, Integer.toUnsignedLong(length));
        return Limits.unpack(file, new InflaterInputStream(packed));
      }
      if (FileSignature.at(bytes, 0, "\u001f\u008b")) {
        return Limits.unpack(file, new GZIPInputStream(packed));
      }
      return isZlib(bytes) ? Limits.unpack(file, new InflaterInputStream(packed)) : bytes;
    } catch (BadFileException e) {
      throw e;
    } catch (IOException e) {
      throw new BadFileException(file, "the image's compressed data is damaged or cut short");
    }
  }

  private static boolean isZlib(byte[] bytes) {
    return bytes.length > 2 && bytes[0] == 0x78 && ByteBuffer.wrap(bytes).getShort() % 31 == 0;
  }
}
