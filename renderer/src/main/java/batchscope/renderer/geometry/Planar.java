package batchscope.renderer.geometry;

import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * The layout, in an array of floats, of an MV that keeps the plane z = 0 parallel to the screen, as
 * every 2D node's does. It is the fast path beside a full matrix: seven of its numbers.
 */
public final class Planar {
  public static final int M00 = 0;
  public static final int M01 = 1;
  public static final int M10 = 2;
  public static final int M11 = 3;
  public static final int X = 4;
  public static final int Y = 5;
  public static final int Z = 6;
  public static final int FLOATS = 7;

  private Planar() {}

  /** Stores the planar part of {@code mv}, and returns {@code target}. */
  public static float[] set(float[] target, int at, Matrix4x3fc mv) {
    target[at + M00] = mv.m00();
    target[at + M01] = mv.m01();
    target[at + M10] = mv.m10();
    target[at + M11] = mv.m11();
    target[at + X] = mv.m30();
    target[at + Y] = mv.m31();
    target[at + Z] = mv.m32();
    return target;
  }

  public static Matrix4x3f get(float[] mvs, int at, Matrix4x3f result) {
    return result
        .identity()
        .m00(mvs[at + M00])
        .m01(mvs[at + M01])
        .m10(mvs[at + M10])
        .m11(mvs[at + M11])
        .m30(mvs[at + X])
        .m31(mvs[at + Y])
        .m32(mvs[at + Z]);
  }

  /** Whether the seven numbers are all of {@code mv}. */
  public static boolean holds(Matrix4x3fc mv) {
    return mv.m02() == 0 && mv.m12() == 0 && mv.m20() == 0 && mv.m21() == 0 && mv.m22() == 1;
  }
}
