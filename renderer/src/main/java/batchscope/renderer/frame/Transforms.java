package batchscope.renderer.frame;

import batchscope.renderer.geometry.Planar;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * The MV of each slot. The seven numbers that 2D nodes use lie together, and the five that tilt the
 * plane lie apart, so that a 2D frame never touches them.
 */
final class Transforms {
  private static final int PLANAR = 7;
  private static final int TILT = 5;

  private float[] planar = new float[0];
  private float[] tilts = new float[0];
  private boolean[] hasTilt = new boolean[0];

  void set(int slot, Planar mv) {
    float[] to = planar;
    int at = slot * PLANAR;
    to[at] = mv.m00();
    to[at + 1] = mv.m01();
    to[at + 2] = mv.m10();
    to[at + 3] = mv.m11();
    to[at + 4] = mv.x();
    to[at + 5] = mv.y();
    to[at + 6] = mv.z();
    hasTilt[slot] = false;
  }

  /** Adds to what {@link #set} stored. */
  void setTilt(int slot, Matrix4x3fc mv) {
    if (tilts.length < hasTilt.length * TILT) {
      tilts = Arrays.copyOf(tilts, hasTilt.length * TILT);
    }
    int at = slot * TILT;
    tilts[at] = mv.m02();
    tilts[at + 1] = mv.m12();
    tilts[at + 2] = mv.m20();
    tilts[at + 3] = mv.m21();
    tilts[at + 4] = mv.m22();
    hasTilt[slot] = true;
  }

  static boolean tilts(Matrix4x3fc mv) {
    return mv.m02() != 0 || mv.m12() != 0 || mv.m20() != 0 || mv.m21() != 0 || mv.m22() != 1;
  }

  Matrix4x3f get(int slot, Matrix4x3f result) {
    int at = slot * PLANAR;
    result.identity().m00(planar[at]).m01(planar[at + 1]).m10(planar[at + 2]).m11(planar[at + 3]);
    result.m30(planar[at + 4]).m31(planar[at + 5]).m32(planar[at + 6]);
    if (hasTilt[slot]) {
      at = slot * TILT;
      result.m02(tilts[at]).m12(tilts[at + 1]);
      result.m20(tilts[at + 2]).m21(tilts[at + 3]).m22(tilts[at + 4]);
    }
    return result;
  }

  /** The z of the MV's origin, which grows towards the camera. */
  float z(int slot) {
    return planar[slot * PLANAR + 6];
  }

  /** A copy with room for {@code slots}. */
  Transforms copy(int slots) {
    Transforms copy = new Transforms();
    copy.planar = Arrays.copyOf(planar, slots * PLANAR);
    copy.hasTilt = Arrays.copyOf(hasTilt, slots);
    copy.tilts = tilts.clone();
    return copy;
  }
}
