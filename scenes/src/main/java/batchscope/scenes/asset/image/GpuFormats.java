package batchscope.scenes.asset.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the headers of files that hold texels as a GPU takes them: PVR, PKM, DDS, KTX and ASTC. */
final class GpuFormats {
  private static final int PVR_HEADER_BYTES = 52;
  private static final int PVR3_PREMULTIPLIED = 2;
  private static final int PKM_HEADER_BYTES = 16;
  private static final Set<Integer> PKM_EIGHT_BIT_TYPES = Set.of(3, 6, 8);

  /** GL's names for DXT1, ATC RGB, ETC1 and ETC2 RGB. */
  private static final Set<Integer> KTX_FOUR_BIT_FORMATS =
      Set.of(0x83f0, 0x83f1, 0x8c92, 0x8d64, 0x9274);

  private final Path file;
  private final ByteBuffer data;

  private GpuFormats(Path file, byte[] bytes) {
    this.file = file;
    this.data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Null if the bytes are in none of these formats. */
  static @Nullable Image decode(Path file, byte[] bytes) throws BadFileException {
    GpuFormats reader = new GpuFormats(file, bytes);
    if (FileSignature.at(bytes, 0, "PVR\3")) {
      return reader.pvr3();
    }
    if (FileSignature.at(bytes, 44, "PVR!")) {
      return reader.pvr2();
    }
    if (FileSignature.at(bytes, 0, "PKM ")) {
      return reader.pkm();
    }
    if (FileSignature.at(bytes, 0, "DDS ")) {
      return reader.dds();
    }
    if (FileSignature.at(bytes, 1, "KTX 11")) {
      return reader.ktx();
    }
    return FileSignature.at(bytes, 0, "\u0013\u00ab\u00a1\\") ? reader.astc() : null;
  }

  /** This version cannot say that it is premultiplied, and the engine assumes that it is not. */
  private Image pvr2() throws BadFileException {
    require(PVR_HEADER_BYTES);
    TexelFormat format = TexelFormat.ofPvr2(data.get(16) & 0xff);
    return image(format, data.getInt(8), data.getInt(4), PVR_HEADER_BYTES, false);
  }

  private Image pvr3() throws BadFileException {
    require(PVR_HEADER_BYTES);
    long start = PVR_HEADER_BYTES + Integer.toUnsignedLong(data.getInt(48));
    boolean premultiplied = (data.getInt(4) & PVR3_PREMULTIPLIED) != 0;
    TexelFormat format = TexelFormat.ofPvr3(data.getLong(8));
    return image(format, data.getInt(28), data.getInt(24), start, premultiplied);
  }

  private Image pkm() throws BadFileException {
    require(PKM_HEADER_BYTES);
    data.order(ByteOrder.BIG_ENDIAN);
    int type = data.getChar(6);
    boolean etc1 = type == 0;
    TexelFormat format =
        etc1
            ? TexelFormat.ETC1
            : TexelFormat.undecoded("ETC2", PKM_EIGHT_BIT_TYPES.contains(type) ? 8 : 4);
    Image image = image(format, data.getChar(12), data.getChar(14), PKM_HEADER_BYTES, false);
    return new Image(image.pixels(), false, image.bitsPerPixel(), etc1, image.unsupportedFormat());
  }

  private Image dds() throws BadFileException {
    int headerBytes = 128;
    require(headerBytes);
    String code = new String(data.array(), 84, 4, ISO_8859_1);
    TexelFormat format =
        TexelFormat.undecoded(code.matches("DXT\\d") ? code : "DDS", code.equals("DXT1") ? 4 : 8);
    return image(format, data.getInt(16), data.getInt(12), headerBytes, false);
  }

  private Image ktx() throws BadFileException {
    int headerBytes = 64;
    require(headerBytes);
    data.order(data.get(12) == 1 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int bits = KTX_FOUR_BIT_FORMATS.contains(data.getInt(28)) ? 4 : 8;
    return image(
        TexelFormat.undecoded("KTX", bits), data.getInt(36), data.getInt(40), headerBytes, false);
  }

  private Image astc() throws BadFileException {
    int headerBytes = 16;
    require(headerBytes);
    int texelsInBlock = Math.max(16, (data.get(4) & 0xff) * (data.get(5) & 0xff));
    TexelFormat format = TexelFormat.undecoded("ASTC", Math.max(1, 128 / texelsInBlock));
    return image(format, data.getInt(7) & 0xffffff, data.getInt(10) & 0xffffff, headerBytes, false);
  }

  private Image image(TexelFormat format, int width, int height, long start, boolean premultiplied)
      throws BadFileException {
    Limits.requireImageSize(file, Integer.toUnsignedLong(width), Integer.toUnsignedLong(height));
    require(start + format.leastBytes(width, height));
    ByteBuffer texels = data.position((int) start).slice();
    TexelFormat.Decoder decoder = format.decoder();
    return decoder == null
        ? new Image(
            Image.placeholder(width, height), premultiplied, format.bits(), false, format.name())
        : Image.of(decoder.decode(texels, width, height), premultiplied, format.bits());
  }

  private void require(long bytes) throws BadFileException {
    if (data.limit() < bytes) {
      throw new BadFileException(
          file, "the image is cut short: it has " + data.limit() + " bytes and needs " + bytes);
    }
  }
}
