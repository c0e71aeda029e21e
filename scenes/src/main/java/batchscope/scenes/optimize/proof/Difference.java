package batchscope.scenes.optimize.proof;

import batchscope.renderer.material.Pixels;
import java.nio.IntBuffer;
import java.util.BitSet;

/**
 * How two pictures of one size differ in red, green and blue. A window does not show its alpha.
 *
 * @param levels the most that any channel of any pixel moved
 * @param tooFar the pixels beyond {@link Proof#TOLERANCE}, in reading order
 */
public record Difference(int levels, BitSet tooFar) {
  public static Difference between(Pixels first, Pixels second) {
    IntBuffer a = first.bytes().asIntBuffer();
    IntBuffer b = second.bytes().asIntBuffer();
    int most = 0;
    BitSet tooFar = new BitSet();
    for (int pixel = 0; pixel < a.limit(); pixel++) {
      if (a.get(pixel) != b.get(pixel)) {
        int levels = levels(a.get(pixel), b.get(pixel));
        most = Math.max(most, levels);
        tooFar.set(pixel, levels > Proof.TOLERANCE);
      }
    }
    return new Difference(most, tooFar);
  }

  static int levels(int first, int second) {
    int most = 0;
    for (int shift = Byte.SIZE; shift < Integer.SIZE; shift += Byte.SIZE) {
      most = Math.max(most, Math.abs(((first >>> shift) & 0xff) - ((second >>> shift) & 0xff)));
    }
    return most;
  }
}
