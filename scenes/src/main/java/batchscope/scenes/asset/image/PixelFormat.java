package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import org.jspecify.annotations.Nullable;

/** A smaller format, to which the engine reduces a full-colour sheet whose atlas asks for it. */
public enum PixelFormat {
  RGB888(8, 8, 8, 0),
  RGBA4444(4, 4, 4, 4),
  RGBA5551(5, 5, 5, 1),
  RGB565(5, 6, 5, 0),
  A8(0, 0, 0, 8);

  private final int redBits;
  private final int greenBits;
  private final int blueBits;
  private final int alphaBits;

  PixelFormat(int redBits, int greenBits, int blueBits, int alphaBits) {
    this.redBits = redBits;
    this.greenBits = greenBits;
    this.blueBits = blueBits;
    this.alphaBits = alphaBits;
  }

  /** The format that an atlas's {@code pixelFormat} names. Null leaves the image as it is. */
  public static @Nullable PixelFormat named(String name) {
    return switch (name) {
      case "RGB888" -> RGB888;
      case "RGBA4444" -> RGBA4444;
      case "RGBA5551", "RGB5A1" -> RGBA5551;
      case "RGB565" -> RGB565;
      case "A8", "ALPHA" -> A8;
      default -> null;
    };
  }

  public int bitsPerPixel() {
    return redBits + greenBits + blueBits + alphaBits;
  }

  /** The texels after each channel has lost its low bits. */
  public Pixels reduce(Pixels pixels) {
    return Texels.generate(
        pixels.width(),
        pixels.height(),
        (x, y) -> {
          int texel = pixels.at(x, y);
          return Texels.of(
              keep(texel >> 24, redBits),
              keep(texel >> 16, greenBits),
              keep(texel >> 8, blueBits),
              alphaBits == 0 ? 255 : keep(texel, alphaBits));
        });
  }

  private static int keep(int channel, int bits) {
    return bits == 0 ? 0 : Texels.widen((channel & 0xff) >> (8 - bits), bits);
  }
}
