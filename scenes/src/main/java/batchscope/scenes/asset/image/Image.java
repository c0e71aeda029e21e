package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * A loaded image.
 *
 * @param pixels the texels that the engine would sample
 * @param premultiplied whether the engine takes their colour as already multiplied by alpha
 * @param bitsPerPixel what a texel costs in the game's texture memory
 * @param etc1 whether this is an ETC1 PKM file, whose alpha the engine seeks in a partner file
 * @param unsupportedFormat the name of a format that is not decoded, in which case the pixels are a
 *     placeholder of the right size
 */
public record Image(
    Pixels pixels,
    boolean premultiplied,
    int bitsPerPixel,
    boolean etc1,
    @Nullable String unsupportedFormat) {
  private static final int CHECKER_SIDE = 8;

  static Image of(Pixels pixels, boolean premultiplied, int bitsPerPixel) {
    return new Image(pixels, premultiplied, bitsPerPixel, false, null);
  }

  /** A magenta and grey checkerboard, which nobody mistakes for their art. */
  public static Pixels placeholder(int width, int height) {
    return Texels.generate(
        width,
        height,
        (x, y) -> (x / CHECKER_SIDE + y / CHECKER_SIDE) % 2 == 0 ? 0xff00ffff : 0x404040ff);
  }
}
