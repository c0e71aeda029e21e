package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * ETC1, as OES_compressed_ETC1_RGB8_texture defines it. Eight bytes hold 4x4 texels in two halves.
 * Each half has a base colour, which each of its texels lightens or darkens by one of two steps.
 */
final class Etc1 {
  private static final int[] SMALL_STEPS = {2, 5, 9, 13, 18, 24, 33, 47};
  private static final int[] LARGE_STEPS = {8, 17, 29, 42, 60, 80, 106, 183};
  private static final int HALVES_ARE_STACKED = 1;
  private static final int SECOND_COLOR_IS_RELATIVE = 2;

  private Etc1() {}

  static long bytes(int width, int height) {
    return 8L * blocks(width) * blocks(height);
  }

  static Pixels decode(ByteBuffer data, int width, int height) {
    data.order(ByteOrder.BIG_ENDIAN);
    return Texels.generate(
        width,
        height,
        (x, y) -> {
          int block = 8 * (y / 4 * blocks(width) + x / 4);
          return texel(data.getInt(block), data.getInt(block + 4), x % 4, y % 4);
        });
  }

  private static int blocks(int texels) {
    return (texels + 3) / 4;
  }

  private static int texel(int colors, int choices, int x, int y) {
    boolean second = ((colors & HALVES_ARE_STACKED) != 0 ? y : x) >= 2;
    int table = (colors >> (second ? 2 : 5)) & 7;
    int choice = choices >> (4 * x + y);
    int step = (choice & 1) == 0 ? SMALL_STEPS[table] : LARGE_STEPS[table];
    int change = (choice & 0x10000) == 0 ? step : -step;
    int texel = 255;
    for (int shift = 8; shift < 32; shift += 8) {
      int base = base((colors >> shift) & 0xff, (colors & SECOND_COLOR_IS_RELATIVE) != 0, second);
      texel |= Math.max(0, Math.min(255, base + change)) << shift;
    }
    return texel;
  }

  /** One byte holds a channel of both halves: 4 bits each, or 5 bits and a signed difference. */
  private static int base(int pair, boolean relative, boolean second) {
    if (!relative) {
      return 17 * (second ? pair & 15 : pair >> 4);
    }
    int difference = second ? (pair << 29) >> 29 : 0;
    int level = ((pair >> 3) + difference) & 31;
    return (level << 3) | (level >> 2);
  }
}
