package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** How a GPU format lays its texels out. One without a decoder is known by name and size only. */
record TexelFormat(String name, int bits, @Nullable Decoder decoder) {
  static final TexelFormat ETC1 = new TexelFormat("ETC1", 4, Etc1::decode);

  private static final TexelFormat RGBA8888 =
      plain("RGBA8888", 32, in -> Integer.reverseBytes(in.getInt()));
  private static final TexelFormat BGRA8888 =
      plain("BGRA8888", 32, in -> Integer.rotateLeft(in.getInt(), 8));
  private static final TexelFormat RGB888 =
      plain("RGB888", 24, in -> Texels.of(next(in), next(in), next(in), 255));
  private static final TexelFormat RGBA4444 = packed("RGBA4444", 4, 4, 4, 4);
  private static final TexelFormat RGBA5551 = packed("RGBA5551", 5, 5, 5, 1);
  private static final TexelFormat RGB565 = packed("RGB565", 5, 6, 5, 0);
  private static final TexelFormat A8 = plain("A8", 8, TexelFormat::next);
  private static final TexelFormat I8 = plain("I8", 8, in -> grey(next(in), 255));
  private static final TexelFormat AI88 = plain("AI88", 16, in -> grey(next(in), next(in)));
  private static final TexelFormat PVRTC2 = undecoded("PVRTC 2bpp", 2);
  private static final TexelFormat PVRTC4 = undecoded("PVRTC 4bpp", 4);
  private static final TexelFormat UNKNOWN = undecoded("PVR of an unknown pixel format", 1);

  interface Decoder {
    Pixels decode(ByteBuffer texels, int width, int height);
  }

  static TexelFormat undecoded(String name, int bits) {
    return new TexelFormat(name, bits, null);
  }

  static TexelFormat ofPvr2(int code) {
    return switch (code) {
      case 0x10 -> RGBA4444;
      case 0x11 -> RGBA5551;
      case 0x12 -> RGBA8888;
      case 0x13 -> RGB565;
      case 0x15 -> RGB888;
      case 0x16 -> I8;
      case 0x17 -> AI88;
      case 0x18 -> PVRTC2;
      case 0x19 -> PVRTC4;
      case 0x1a -> BGRA8888;
      case 0x1b -> A8;
      default -> UNKNOWN;
    };
  }

  /** A small number for a compressed format, else four channel letters and then their widths. */
  static TexelFormat ofPvr3(long code) {
    if (code >>> 32 == 0) {
      return switch ((int) code) {
        case 0, 1, 4 -> PVRTC2;
        case 2, 3, 5 -> PVRTC4;
        case 6 -> ETC1;
        case 7 -> undecoded("DXT1", 4);
        case 8, 9, 10, 11 -> undecoded("DXT" + (code - 6), 8);
        case 22, 24 -> undecoded("ETC2", 4);
        case 23 -> undecoded("ETC2", 8);
        default -> UNKNOWN;
      };
    }
    StringBuilder channels = new StringBuilder();
    for (int shift = 0; shift < 32 && (byte) (code >> shift) != 0; shift += 8) {
      channels.append((char) ((code >> shift) & 0xff)).append((code >> (32 + shift)) & 0xff);
    }
    return switch (channels.toString()) {
      case "r8g8b8a8" -> RGBA8888;
      case "b8g8r8a8" -> BGRA8888;
      case "r8g8b8" -> RGB888;
      case "r4g4b4a4" -> RGBA4444;
      case "r5g5b5a1" -> RGBA5551;
      case "r5g6b5" -> RGB565;
      case "a8" -> A8;
      case "l8" -> I8;
      case "l8a8" -> AI88;
      default -> UNKNOWN;
    };
  }

  /** A shorter file cannot hold such an image, so a false header allocates nothing. */
  long leastBytes(int width, int height) {
    if (equals(ETC1)) {
      return Etc1.bytes(width, height);
    }
    // For a format that is not decoded, assume only that a texel takes over half a bit.
    return decoder == null ? (long) width * height / 16 : (long) width * height * bits / 8;
  }

  private static TexelFormat plain(String name, int bits, ToIntFunction<ByteBuffer> nextTexel) {
    return new TexelFormat(
        name,
        bits,
        (texels, width, height) -> {
          texels.order(ByteOrder.LITTLE_ENDIAN);
          return Texels.generate(width, height, (x, y) -> nextTexel.applyAsInt(texels));
        });
  }

  /** Sixteen bits, with red at the top. */
  private static TexelFormat packed(String name, int red, int green, int blue, int alpha) {
    return plain(
        name,
        16,
        in -> {
          int word = in.getChar();
          return Texels.of(
              field(word, 16 - red, red),
              field(word, alpha + blue, green),
              field(word, alpha, blue),
              alpha == 0 ? 255 : field(word, 0, alpha));
        });
  }

  private static int field(int word, int shift, int bits) {
    return Texels.widen((word >> shift) & ((1 << bits) - 1), bits);
  }

  private static int grey(int level, int alpha) {
    return Texels.of(level, level, level, alpha);
  }

  private static int next(ByteBuffer in) {
    return in.get() & 0xff;
  }
}
