package batchscope.scenes.asset.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.BadFileException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** PNG, whose colour type decides the texture's format and whether it is premultiplied. */
final class Png {
  private static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";
  private static final int BIT_DEPTH_AT = 24;
  private static final int COLOR_TYPE_AT = 25;
  private static final int HAS_COLOR = 2;
  private static final int HAS_ALPHA = 4;

  /** A chunk's length, type and checksum. */
  private static final int CHUNK_FRAME_BYTES = 12;

  private Png() {}

  /** Only an image with both colour and alpha is premultiplied: grey with alpha is not. */
  static Image decode(Path file, byte[] bytes, boolean premultiply) throws BadFileException {
    if (FileSignature.at(bytes, 12, "CgBI")) {
      throw new BadFileException(
          file, "this PNG was rewritten by Xcode for iOS alone; use the original from the project");
    }
    BufferedImage decoded = ImageIoBridge.decode(file, bytes, "PNG");
    int transparency = findTransparency(bytes);
    int depth = bytes[BIT_DEPTH_AT];
    boolean color = (bytes[COLOR_TYPE_AT] & HAS_COLOR) != 0;
    boolean alpha = (bytes[COLOR_TYPE_AT] & HAS_ALPHA) != 0 || transparency >= 0;
    boolean premultiplied = premultiply && color && alpha;
    Pixels pixels = ImageIoBridge.samples(decoded);
    if (!color && depth < 8 && transparency >= 0) {
      pixels = withClearGrey(pixels, Texels.widen(bytes[transparency + 1] & 0xff, depth));
    }
    return Image.of(
        premultiplied ? pixels.premultiplied() : pixels,
        premultiplied,
        (color ? 24 : 8) + (alpha ? 8 : 0));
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
  static byte[] encode(Pixels pixels) {
    ByteBuffer header = ByteBuffer.allocate(13).putInt(pixels.width()).putInt(pixels.height());
    header.put((byte) 8).put((byte) (HAS_COLOR | HAS_ALPHA));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.writeBytes(SIGNATURE.getBytes(ISO_8859_1));
    png.writeBytes(chunk("IHDR", header.array()));
    png.writeBytes(chunk("IDAT", deflatedRows(pixels)));
    png.writeBytes(chunk("IEND", new byte[0]));
    return png.toByteArray();
  }

  private static byte[] deflatedRows(Pixels pixels) {
    ByteBuffer rgba = pixels.bytes();
    // A row's first byte names its filter, and 0 is none.
    byte[] row = new byte[1 + 4 * pixels.width()];
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(deflated)) {
      while (rgba.hasRemaining()) {
        rgba.get(row, 1, row.length - 1);
        out.write(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return deflated.toByteArray();
  }

  private static byte[] chunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(CHUNK_FRAME_BYTES + data.length);
    chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
    CRC32 checksum = new CRC32();
    checksum.update(chunk.array(), 4, 4 + data.length);
    return chunk.putInt((int) checksum.getValue()).array();
  }
}
