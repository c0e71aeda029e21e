package batchscope.renderer.measure;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Where two pictures differ in red, green or blue. They are laid over each other at their
 * bottom-left corners, and a pixel that only one of them has differs fully.
 *
 * @param levels the greatest difference in one channel, of 255
 * @param differing the pixels that differ by more than the tolerance, row by row from the top
 */
public record PictureDiff(Pixels before, Pixels after, int levels, BitSet differing) {
  /** Stands for a pixel beyond a picture's edge. Others are compared with a full alpha. */
  private static final int ABSENT = 0;

  private static final int FAINTEST_MARK = 150;

  public static PictureDiff of(Pixels before, Pixels after, int tolerance) {
    int width = Math.max(before.width(), after.width());
    int height = Math.max(before.height(), after.height());
    int most = 0;
    BitSet differing = new BitSet();
    for (int y = 0; y < height; y++) {
      if (isSameRow(before, after, y)) {
        continue;
      }
      int[] first = row(before, height - 1 - y, width);
      int[] second = row(after, height - 1 - y, width);
      for (int x = Arrays.mismatch(first, second); x >= 0 && x < width; x++) {
        int levels = levelsOrAbsence(first[x], second[x]);
        most = Math.max(most, levels);
        if (levels > tolerance) {
          differing.set(y * width + x);
        }
      }
    }
    return new PictureDiff(before, after, most, differing);
  }

  private static boolean isSameRow(Pixels before, Pixels after, int y) {
    int length = Integer.BYTES * before.width();
    return before.width() == after.width()
        && before.height() == after.height()
        && before.bytes().slice(y * length, length).equals(after.bytes().slice(y * length, length));
  }

  /** The greatest difference between two colours of the form {@code 0xRRGGBBAA}. */
  public static int levels(int first, int second) {
    int most = 0;
    for (int shift = Byte.SIZE; shift < Integer.SIZE; shift += Byte.SIZE) {
      most = Math.max(most, Math.abs(((first >>> shift) & 0xff) - ((second >>> shift) & 0xff)));
    }
    return most;
  }

  private static int levelsOrAbsence(int first, int second) {
    return first == second ? 0 : first == ABSENT || second == ABSENT ? 255 : levels(first, second);
  }

  private static int[] row(Pixels pixels, int fromBottom, int width) {
    int[] row = new int[width];
    if (fromBottom < pixels.height()) {
      pixels
          .bytes()
          .asIntBuffer()
          .get((pixels.height() - 1 - fromBottom) * pixels.width(), row, 0, pixels.width());
      for (int x = 0; x < pixels.width(); x++) {
        row[x] |= 0xff;
      }
    }
    return row;
  }

  /**
   * The second picture in dim grey, with each difference in magenta that is brighter if greater.
   */
  public Pixels picture() {
    int width = Math.max(before.width(), after.width());
    int height = Math.max(before.height(), after.height());
    ByteBuffer picture = ByteBuffer.allocate(Integer.BYTES * width * height);
    for (int y = height - 1; y >= 0; y--) {
      int[] first = row(before, y, width);
      int[] second = row(after, y, width);
      for (int x = 0; x < width; x++) {
        int moved = levelsOrAbsence(first[x], second[x]);
        int magenta = FAINTEST_MARK + moved * (255 - FAINTEST_MARK) / 255;
        int grey =
            ((second[x] >>> 24) + ((second[x] >> 16) & 0xff) + ((second[x] >> 8) & 0xff)) / 8;
        picture.putInt((moved > 0 ? magenta * 0x01000100 : grey * 0x01010100) + 0xff);
      }
    }
    return new Pixels(width, height, picture.array());
  }

  /** Words such as {@code 1,024 pixels differ, by up to 12 levels}. */
  public String summary() {
    return differing.isEmpty()
        ? "the pictures are the same"
        : Formatting.count(differing.cardinality(), "pixel differs", "pixels differ")
            + ", by up to "
            + Formatting.count(levels, "level");
  }
}
