package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;

/** Arithmetic on texels in the form {@code 0xRRGGBBAA}. */
final class Texels {
  private Texels() {}

  static int of(int red, int green, int blue, int alpha) {
    return (red << 24) | (green << 16) | (blue << 8) | alpha;
  }

  /** Stretches a value of {@code bits} bits over 0 to 255. */
  static int widen(int value, int bits) {
    int most = (1 << bits) - 1;
    return (value * 255 + most / 2) / most;
  }

  /** Asks for the texel at each x and y, in reading order. */
  static Pixels generate(int width, int height, IntBinaryOperator texelAt) {
    ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        rgba.putInt(texelAt.applyAsInt(x, y));
      }
    }
    return new Pixels(width, height, rgba.array());
  }

  /** Replaces red, green and blue by a function of that channel and alpha. */
  static Pixels mapColor(Pixels pixels, IntBinaryOperator ofChannelAndAlpha) {
    byte[] rgba = new byte[4 * pixels.width() * pixels.height()];
    pixels.bytes().get(rgba);
    for (int texel = 0; texel < rgba.length; texel += 4) {
      int alpha = rgba[texel + 3] & 0xff;
      for (int channel = texel; channel < texel + 3; channel++) {
        rgba[channel] = (byte) ofChannelAndAlpha.applyAsInt(rgba[channel] & 0xff, alpha);
      }
    }
    return new Pixels(pixels.width(), pixels.height(), rgba);
  }
}
