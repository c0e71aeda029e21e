package batchscope.renderer.geometry;

import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * Stores a 2D model-view matrix (MV) as seven floats in an array, which is faster than a full
 * matrix. It suits any MV that keeps the plane z = 0 parallel to the screen.
 */
public final class PlanarMatrix {
  public static final int M00 = 0;
  public static final int M01 = 1;
  public static final int M10 = 2;
  public static final int M11 = 3;
  public static final int X = 4;
  public static final int Y = 5;
  public static final int Z = 6;
  public static final int FLOATS = 7;

  private PlanarMatrix() {}

  /** Stores the planar part of {@code mv}, and returns {@code target}. */
  public static float[] set(float[] target, int at, Matrix4x3fc mv) {
    set(target, at, mv.m00(), mv.m01(), mv.m10(), mv.m11(), mv.m30(), mv.m31(), mv.m32());
    return target;
  }

  public static void set(
      float[] target,
      int at,
      float m00,
      float m01,
      float m10,
      float m11,
      float x,
      float y,
      float z) {
    target[at + M00] = m00;
    target[at + M01] = m01;
    target[at + M10] = m10;
    target[at + M11] = m11;
    target[at + X] = x;
    target[at + Y] = y;
    target[at + Z] = z;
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

  /** Whether {@code mv} can be stored in the seven floats without loss. */
  public static boolean holds(Matrix4x3fc mv) {
    return mv.m02() == 0 && mv.m12() == 0 && mv.m20() == 0 && mv.m21() == 0 && mv.m22() == 1;
  }
}
