package batchscope.renderer.material;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** An immutable RGBA8 image, top row first. */
public final class Pixels {
  private final int width;
  private final int height;
  private final byte[] rgba;

  /** Takes {@code rgba} over: the caller must not change it afterwards. */
  public Pixels(int width, int height, byte[] rgba) {
    if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
      throw new IllegalArgumentException(
          rgba.length + " bytes are not a " + width + "x" + height + " RGBA image");
    }
    this.width = width;
    this.height = height;
    this.rgba = rgba;
  }

  /** An image of one colour, given as {@code 0xRRGGBBAA}. */
  public static Pixels filled(int width, int height, int color) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * width * height);
    while (bytes.hasRemaining()) {
      bytes.putInt(color);
    }
    return new Pixels(width, height, bytes.array());
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The colour as {@code 0xRRGGBBAA}, with y counted from the top. */
  public int at(int x, int y) {
    return ByteBuffer.wrap(rgba).getInt(4 * (y * width + x));
  }

  /** A read-only view of the R, G, B and A bytes. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
  }

  /** Multiplies colour by alpha, rounding as the engine does when it loads a PNG. */
  public Pixels premultiplied() {
    byte[] result = rgba.clone();
    for (int pixel = 0; pixel < result.length; pixel += 4) {
      int weight = (result[pixel + 3] & 0xff) + 1;
      for (int channel = pixel; channel < pixel + 3; channel++) {
        result[channel] = (byte) (((result[channel] & 0xff) * weight) >> 8);
      }
    }
    return new Pixels(width, height, result);
  }

  /** Returns a copy with the rows in the opposite order. */
  public Pixels flipped() {
    byte[] result = new byte[rgba.length];
    int row = 4 * width;
    for (int y = 0; y < height; y++) {
      System.arraycopy(rgba, y * row, result, (height - 1 - y) * row, row);
    }
    return new Pixels(width, height, result);
  }

  /** Returns a copy with every alpha at 255, as a window shows it. */
  public Pixels opaque() {
    byte[] result = rgba.clone();
    for (int alpha = 3; alpha < result.length; alpha += 4) {
      result[alpha] = (byte) 255;
    }
    return new Pixels(width, height, result);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pixels that && width == that.width && Arrays.equals(rgba, that.rgba);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(rgba);
  }

  @Override
  public String toString() {
    return width + "x" + height + " pixels";
  }
}
