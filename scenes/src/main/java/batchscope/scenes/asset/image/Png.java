package batchscope.scenes.asset.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** PNG, whose colour type decides the texture's format and whether it is premultiplied. */
final class Png {
  private static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";
  private static final int WIDTH_AT = 16;
  private static final int BIT_DEPTH_AT = 24;
  private static final int COLOR_TYPE_AT = 25;
  private static final int HAS_COLOR = 2;
  private static final int HAS_ALPHA = 4;

  /** A chunk's length, type and checksum. */
  private static final int CHUNK_FRAME_BYTES = 12;

  /** The signature, and the first chunk up to its colour type. */
  static final int HEADER_BYTES = COLOR_TYPE_AT + 1;

  record Dimensions(int width, int height) {}

  private Png() {}

  /**
   * Only an image with both colour and alpha is premultiplied: grey with alpha is not. A file whose
   * checksums hold is inflated only when its texels are read.
   */
  static Image decode(Path file, byte[] bytes, boolean premultiply) throws BadFileException {
    if (FileSignature.at(bytes, 12, "CgBI")) {
      throw new BadFileException(
          file, "this PNG was rewritten by Xcode for iOS alone; use the original from the project");
    }
    if (!isIntact(bytes)) {
      // The decoder decides whether the damage matters.
      ImageIoBridge.decode(file, bytes, "PNG");
    }
    boolean color = (bytes[COLOR_TYPE_AT] & HAS_COLOR) != 0;
    boolean alpha = (bytes[COLOR_TYPE_AT] & HAS_ALPHA) != 0 || findTransparency(bytes) >= 0;
    boolean premultiplied = premultiply && color && alpha;
    Dimensions size = dimensions(file, bytes);
    Pixels.Decoder decoder =
        () -> {
          try {
            return samples(file, bytes, premultiplied);
          } catch (BadFileException e) {
            throw new IOException(e.reason(), e);
          }
        };
    return Image.of(
        Pixels.deferred(size.width, size.height, decoder),
        premultiplied,
        (color ? 24 : 8) + (alpha ? 8 : 0));
  }

  /** Whether {@code bytes}, which may be only the start of a file, begin with a PNG's header. */
  static boolean hasHeader(byte[] bytes) {
    return bytes.length >= HEADER_BYTES
        && FileSignature.at(bytes, 0, SIGNATURE)
        && FileSignature.at(bytes, 12, "IHDR");
  }

  static Dimensions dimensions(Path file, byte[] header) throws BadFileException {
    ByteBuffer fields = ByteBuffer.wrap(header);
    Dimensions size = new Dimensions(fields.getInt(WIDTH_AT), fields.getInt(WIDTH_AT + 4));
    Limits.requireImageSize(file, size.width, size.height);
    return size;
  }

  /** Whether it has image data and an end, and every checksum up to there holds. */
  private static boolean isIntact(byte[] bytes) {
    ByteBuffer chunks = ByteBuffer.wrap(bytes);
    boolean hasData = false;
    int at = SIGNATURE.length();
    while (hasHeader(bytes) && at + CHUNK_FRAME_BYTES <= bytes.length) {
      int length = chunks.getInt(at);
      if (length < 0
          || length > bytes.length - at - CHUNK_FRAME_BYTES
          || checksum(bytes, at, length) != chunks.getInt(at + 8 + length)) {
        return false;
      }
      if (FileSignature.at(bytes, at + 4, "IEND")) {
        return hasData;
      }
      hasData |= FileSignature.at(bytes, at + 4, "IDAT");
      at += CHUNK_FRAME_BYTES + length;
    }
    return false;
  }

  private static int checksum(byte[] bytes, int chunk, int length) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes, chunk + 4, 4 + length);
    return (int) checksum.getValue();
  }

  private static Pixels samples(Path file, byte[] bytes, boolean premultiply)
      throws BadFileException {
    BufferedImage image = ImageIoBridge.decode(file, bytes, "PNG");
    if (premultiply) {
      return Pixels.premultiplying(image.getWidth(), image.getHeight(), ImageIoBridge.rgba(image));
    }
    Pixels pixels = ImageIoBridge.samples(image);
    int transparency = findTransparency(bytes);
    int depth = bytes[BIT_DEPTH_AT];
    return (bytes[COLOR_TYPE_AT] & HAS_COLOR) == 0 && depth < 8 && transparency >= 0
        ? withClearGrey(pixels, Texels.widen(bytes[transparency + 1] & 0xff, depth))
        : pixels;
  }

  /** The JDK misses the transparent grey of an image with under eight bits a sample. */
  private static Pixels withClearGrey(Pixels opaque, int level) {
    return Texels.generate(
        opaque.width(),
        opaque.height(),
        (x, y) ->
            opaque.at(x, y) >>> 24 == level ? opaque.at(x, y) & ~0xff : opaque.at(x, y) | 0xff);
  }

  /**
   * Where the tRNS chunk's data starts, or -1. The chunk counts as alpha even if it leaves every
   * colour opaque, which ImageIO's result hides.
   */
  private static int findTransparency(byte[] bytes) {
    ByteBuffer chunks = ByteBuffer.wrap(bytes);
    long at = SIGNATURE.length();
    while (at + CHUNK_FRAME_BYTES <= bytes.length
        && !FileSignature.at(bytes, (int) at + 4, "IDAT")) {
      if (FileSignature.at(bytes, (int) at + 4, "tRNS")) {
        return (int) at + 8;
      }
      at += CHUNK_FRAME_BYTES + Integer.toUnsignedLong(chunks.getInt((int) at));
    }
    return -1;
  }

  /** Written directly, so that saving a picture does not start ImageIO and AWT. */
  static byte[] encode(Pixels pixels, int level) {
    ByteBuffer header = ByteBuffer.allocate(13).putInt(pixels.width()).putInt(pixels.height());
    header.put((byte) 8).put((byte) (HAS_COLOR | HAS_ALPHA));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.writeBytes(SIGNATURE.getBytes(ISO_8859_1));
    png.writeBytes(chunk("IHDR", header.array()));
    png.writeBytes(chunk("IDAT", ParallelDeflate.compress(rows(pixels), level)));
    png.writeBytes(chunk("IEND", new byte[0]));
    return png.toByteArray();
  }

  private static byte[] rows(Pixels pixels) {
    ByteBuffer rgba = pixels.bytes();
    int rowBytes = 4 * pixels.width();
    // A row's first byte names its filter, and 0 is none.
    byte[] rows = new byte[(1 + rowBytes) * pixels.height()];
    for (int at = 1; rgba.hasRemaining(); at += 1 + rowBytes) {
      rgba.get(rows, at, rowBytes);
    }
    return rows;
  }

  private static byte[] chunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(CHUNK_FRAME_BYTES + data.length);
    chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
    return chunk.putInt(checksum(chunk.array(), 0, data.length)).array();
  }
}
