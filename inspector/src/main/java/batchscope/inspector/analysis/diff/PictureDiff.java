package batchscope.inspector.analysis.diff;

import batchscope.inspector.analysis.Words;
import batchscope.renderer.material.Pixels;
import java.nio.ByteBuffer;

/**
 * Where the colours of two pictures differ. They are laid over each other at their bottom-left
 * corners, and a pixel that only one of them has differs fully.
 *
 * @param picture the second picture in dim grey, with each pixel that differs in magenta: the
 *     brighter, the more
 * @param mostLevels the greatest difference in one channel, of 255
 */
public record PictureDiff(Pixels picture, long differingPixels, int mostLevels) {
  private static final int ABSENT = -1;
  private static final int FAINTEST_MARK = 150;

  public static PictureDiff of(Pixels before, Pixels after) {
    int width = Math.max(before.width(), after.width());
    int height = Math.max(before.height(), after.height());
    ByteBuffer picture = ByteBuffer.allocate(Integer.BYTES * width * height);
    long differing = 0;
    int mostLevels = 0;
    for (int y = height - 1; y >= 0; y--) {
      for (int x = 0; x < width; x++) {
        int second = rgb(after, x, y);
        int levels = levels(rgb(before, x, y), second);
        differing += levels > 0 ? 1 : 0;
        mostLevels = Math.max(mostLevels, levels);
        picture.putInt(levels > 0 ? mark(levels) : dimmed(second));
      }
    }
    return new PictureDiff(new Pixels(width, height, picture.array()), differing, mostLevels);
  }

  /** Such as {@code 1,024 pixels differ, by up to 12 levels}. */
  public String summary() {
    return differingPixels == 0
        ? "the pictures are the same"
        : Words.count(differingPixels, "pixel differs", "pixels differ")
            + ", by up to "
            + Words.count(mostLevels, "level");
  }

  /** {@code 0xRRGGBB}, with y counted from the bottom. */
  private static int rgb(Pixels pixels, int x, int y) {
    return x < pixels.width() && y < pixels.height()
        ? pixels.at(x, pixels.height() - 1 - y) >>> Byte.SIZE
        : ABSENT;
  }

  private static int levels(int first, int second) {
    if (first == ABSENT || second == ABSENT) {
      return first == second ? 0 : 255;
    }
    int most = 0;
    for (int shift = 0; shift < 24; shift += Byte.SIZE) {
      most = Math.max(most, Math.abs(((first >> shift) & 0xff) - ((second >> shift) & 0xff)));
    }
    return most;
  }

  private static int mark(int levels) {
    int brightness = FAINTEST_MARK + levels * (255 - FAINTEST_MARK) / 255;
    return brightness * 0x01000100 + 0xff;
  }

  private static int dimmed(int rgb) {
    int sum = rgb == ABSENT ? 0 : (rgb >> 16) + ((rgb >> 8) & 0xff) + (rgb & 0xff);
    return sum / 8 * 0x01010100 + 0xff;
  }
}
