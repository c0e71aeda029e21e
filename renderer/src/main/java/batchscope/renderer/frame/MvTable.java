package batchscope.renderer.frame;

import batchscope.renderer.geometry.PlanarMatrix;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * The MV of each slot. The seven numbers that 2D nodes use lie together, and the five that tilt the
 * plane lie apart, so that a 2D frame never touches them.
 */
final class MvTable {
  private static final int TILT = 5;

  float[] planar = new float[0];
  final BitSet tilted = new BitSet();
  private float[] tilts = new float[0];

  void set(int slot, Matrix4x3fc mv) {
    PlanarMatrix.set(planar, slot * PlanarMatrix.FLOATS, mv);
    if (PlanarMatrix.holds(mv)) {
      return;
    }
    int at = slot * TILT;
    if (tilts.length <= at) {
      tilts = Arrays.copyOf(tilts, 2 * (at + TILT));
    }
    tilts[at] = mv.m02();
    tilts[at + 1] = mv.m12();
    tilts[at + 2] = mv.m20();
    tilts[at + 3] = mv.m21();
    tilts[at + 4] = mv.m22();
    tilted.set(slot);
  }

  Matrix4x3f get(int slot, Matrix4x3f result) {
    PlanarMatrix.get(planar, slot * PlanarMatrix.FLOATS, result);
    if (tilted.get(slot)) {
      int at = slot * TILT;
      result.m02(tilts[at]).m12(tilts[at + 1]);
      result.m20(tilts[at + 2]).m21(tilts[at + 3]).m22(tilts[at + 4]);
    }
    return result;
  }

  /** A copy with room for {@code slots}. */
  MvTable copy(int slots) {
    MvTable copy = new MvTable();
    copy.planar = Arrays.copyOf(planar, slots * PlanarMatrix.FLOATS);
    copy.tilted.or(tilted);
    copy.tilts = tilts.clone();
    return copy;
  }
}
