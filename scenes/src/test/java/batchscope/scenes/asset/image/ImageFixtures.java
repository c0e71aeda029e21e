package batchscope.scenes.asset.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Builds small image files from their formats' specifications. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here comes from allocate.
public final class ImageFixtures {
  private ImageFixtures() {}

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      out.writeBytes(part);
    }
    return out.toByteArray();
  }

  /** One row of samples; an empty palette or transparency leaves its chunk out. */
  static byte[] png(int width, int type, int depth, String row, String palette, String transparency)
      throws IOException {
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(1);
    return join(
        hex("89504e470d0a1a0a"),
        chunk("IHDR", header.put((byte) depth).put((byte) type).array()),
        palette.isEmpty() ? new byte[0] : chunk("PLTE", hex(palette)),
        transparency.isEmpty() ? new byte[0] : chunk("tRNS", hex(transparency)),
        chunk("IDAT", zlib(hex("00" + row))),
        chunk("IEND", new byte[0]));
  }

  private static byte[] chunk(String type, byte[] data) {
    byte[] body = join(type.getBytes(ISO_8859_1), data);
    CRC32 checksum = new CRC32();
    checksum.update(body);
    ByteBuffer chunk = ByteBuffer.allocate(body.length + 8).putInt(data.length).put(body);
    return chunk.putInt((int) checksum.getValue()).array();
  }

  /** One RGBA texel, whose alpha is unspecified (0), associated (1) or unassociated (2). */
  public static byte[] tiff(String texel, int alphaKind) {
    int[][] tags = {
      {256, 1},
      {257, 1},
      {258, 8},
      {259, 1},
      {262, 2},
      {273, 8},
      {277, 4},
      {278, 1},
      {279, 4},
      {338, alphaKind}
    };
    ByteBuffer tiff = little(26 + 12 * tags.length).put(hex("49492a00")).putInt(20).put(hex(texel));
    tiff.put(hex("0800 0800 0800 0800")).putShort((short) tags.length);
    for (int[] tag : tags) {
      boolean bitsOfEachSample = tag[0] == 258;
      tiff.putShort((short) tag[0]).putShort((short) 3);
      tiff.putInt(bitsOfEachSample ? 4 : 1).putInt(bitsOfEachSample ? 12 : tag[1]);
    }
    return tiff.array();
  }

  /** Lossless WebP of one colour: five codes of one symbol each, so that texels take no bits. */
  static byte[] webp(int width, int height, int red, int green, int blue, int alpha) {
    BitSet bits = new BitSet();
    int[] valuesAndWidths = {
      0x2f,
      8,
      width - 1,
      14,
      height - 1,
      14,
      alpha < 255 ? 1 : 0,
      1,
      0,
      6,
      5,
      3,
      green,
      8,
      5,
      3,
      red,
      8,
      5,
      3,
      blue,
      8,
      5,
      3,
      alpha,
      8,
      5,
      3,
      0,
      8
    };
    int at = 0;
    for (int i = 0; i < valuesAndWidths.length; i += 2) {
      for (int bit = 0; bit < valuesAndWidths[i + 1]; bit++) {
        bits.set(at++, ((valuesAndWidths[i] >> bit) & 1) != 0);
      }
    }
    ByteBuffer webp = little(52).put("RIFF".getBytes(ISO_8859_1)).putInt(44);
    return webp.put("WEBPVP8L".getBytes(ISO_8859_1)).putInt(32).put(bits.toByteArray()).array();
  }

  static byte[] jpeg(int imageType, int... samples) throws IOException {
    BufferedImage image = new BufferedImage(8, 8, imageType);
    for (int i = 0; i < 64; i++) {
      image.getRaster().setPixel(i % 8, i / 8, samples);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "jpeg", out);
    return out.toByteArray();
  }

  static byte[] pvr2(int width, int height, int format, byte[] texels) {
    ByteBuffer header = little(52).putInt(52).putInt(height).putInt(width).putInt(16, format);
    return join(header.put(44, "PVR!".getBytes(ISO_8859_1)).array(), texels);
  }

  /** With four bytes of metadata. */
  static byte[] pvr3(int width, int height, String format, int flags, byte[] texels) {
    ByteBuffer header = little(56).put(hex("50565203")).putInt(flags).put(hex(format));
    return join(header.putInt(24, height).putInt(28, width).putInt(48, 4).array(), texels);
  }

  /** Type 0 is ETC1. */
  public static byte[] pkm(int width, int height, int type, String blocks) {
    ByteBuffer header =
        ByteBuffer.allocate(16).put((type == 0 ? "PKM 10" : "PKM 20").getBytes(ISO_8859_1));
    header
        .putShort((short) type)
        .putShort((short) ((width + 3) & ~3))
        .putShort((short) ((height + 3) & ~3));
    return join(header.putShort((short) width).putShort((short) height).array(), hex(blocks));
  }

  static byte[] ccz(byte[] content, int claimedLength) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(16).put(hex("43435a21 0000 0002"));
    return join(header.putInt(12, claimedLength).array(), zlib(content));
  }

  public static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (GZIPOutputStream packer = new GZIPOutputStream(out)) {
      packer.write(content);
    }
    return out.toByteArray();
  }

  static byte[] zlib(byte[] content) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (DeflaterOutputStream packer = new DeflaterOutputStream(out)) {
      packer.write(content);
    }
    return out.toByteArray();
  }

  static ByteBuffer little(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
