package batchscope.renderer.frame;

import static java.lang.Float.floatToRawIntBits;

import batchscope.renderer.geometry.PlanarMatrix;
import org.joml.Matrix4f;
import org.joml.Matrix4x3fc;

/** The engine's default camera, for a window of the given size in pixels. */
public record Camera(int width, int height, Projection projection) {
  /** The least window height. Below it the plane z = 0 is in front of the near plane. */
  public static final int LEAST_PERSPECTIVE_HEIGHT = 12;

  /** The cotangent of half the 60° field of view, as the engine's single precision gives it. */
  private static final float FOCAL_LENGTH = 1.7320507f;

  private static final float HEIGHT_PER_EYE_DISTANCE = 1.1547005f;
  private static final float NEAR = 10;
  private static final float ORTHOGRAPHIC_DEPTH = 1024;

  /** Either way, the plane z = 0 maps one to one onto pixels. */
  public enum Projection {
    PERSPECTIVE,
    ORTHOGRAPHIC
  }

  public Camera {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a frame cannot be " + width + "x" + height);
    }
  }

  public Camera(int width, int height) {
    this(width, height, Projection.PERSPECTIVE);
  }

  public float eyeDistance() {
    return height / HEIGHT_PER_EYE_DISTANCE;
  }

  /** View times projection: {@code CC_PMatrix}. */
  public Matrix4f viewProjection(Matrix4f result) {
    if (projection == Projection.ORTHOGRAPHIC) {
      return result.setOrtho(0, width, 0, height, -ORTHOGRAPHIC_DEPTH, ORTHOGRAPHIC_DEPTH);
    }
    float eye = eyeDistance();
    float far = eye + height / 2f;
    float perDepth = 1 / (far - NEAR);

    float scaleX = 1 / ((float) width / height) * FOCAL_LENGTH;
    // JOML's perspective() rounds differently from the engine, which changes the texel chosen for a
    // sample that lies exactly between two.
    return result
        .zero()
        .m00(scaleX)
        .m11(FOCAL_LENGTH)
        .m22(-(far + NEAR) * perDepth)
        .m23(-1)
        .m32(-2 * far * NEAR * perDepth)
        .translate(-width / 2f, -height / 2f, -eye);
  }

  /**
   * The engine's culling test for a content box: its projected centre must lie in the window, grown
   * by the box's half extents. Those ignore perspective, and edges count as inside.
   */
  public boolean sees(Matrix4x3fc mv, float boxWidth, float boxHeight) {
    float[] planar = PlanarMatrix.set(new float[PlanarMatrix.FLOATS], 0, mv);
    planar[PlanarMatrix.Z] += (boxWidth * mv.m02() + boxHeight * mv.m12()) / 2;
    return sees(planar, 0, boxWidth, boxHeight);
  }

  /** The same, without allocating, for the {@link PlanarMatrix} MV at {@code mv} in {@code mvs}. */
  public boolean sees(float[] mvs, int mv, float boxWidth, float boxHeight) {
    return showsOrigin(mvs, mv) || seesCentre(mvs, mv, boxWidth, boxHeight);
  }

  /**
   * Whether the MV's origin is in view, in which case a box of any size around it is too. At the
   * very edge, rounding may make {@link #seesCentre} disagree.
   */
  private boolean showsOrigin(float[] mvs, int mv) {
    // The bits of positive floats order as the floats do, so one sign test stands for five
    // branches.
    int x = floatToRawIntBits(mvs[mv + PlanarMatrix.X]);
    int y = floatToRawIntBits(mvs[mv + PlanarMatrix.Y]);
    int z = floatToRawIntBits(mvs[mv + PlanarMatrix.Z]);
    int right = floatToRawIntBits((float) width);
    int top = floatToRawIntBits((float) height);
    return (x | (right - x) | y | (top - y) | z | -z) >= 0;
  }

  private boolean seesCentre(float[] mvs, int mv, float boxWidth, float boxHeight) {
    float halfWidth = boxWidth * 0.5f;
    float halfHeight = boxHeight * 0.5f;
    float acrossX = halfWidth * mvs[mv + PlanarMatrix.M00];
    float acrossY = halfWidth * mvs[mv + PlanarMatrix.M01];
    float upX = halfHeight * mvs[mv + PlanarMatrix.M10];
    float upY = halfHeight * mvs[mv + PlanarMatrix.M11];
    float fromMiddleX = acrossX + upX + mvs[mv + PlanarMatrix.X] - width * 0.5f;
    float fromMiddleY = acrossY + upY + mvs[mv + PlanarMatrix.Y] - height * 0.5f;
    float z = mvs[mv + PlanarMatrix.Z];
    if (z != 0 && projection == Projection.PERSPECTIVE) {
      float magnification = eyeDistance() / (eyeDistance() - z);
      fromMiddleX *= magnification;
      fromMiddleY *= magnification;
    }
    return Math.abs(fromMiddleX) <= width * 0.5f + Math.abs(acrossX) + Math.abs(upX)
        && Math.abs(fromMiddleY) <= height * 0.5f + Math.abs(acrossY) + Math.abs(upY);
  }

  /**
   * A short cut for many {@link PlanarMatrix} MVs: the index of the first, from {@code from} to
   * before {@code end}, that needs {@link #sees}, or else {@code end}. Most have their origin in
   * the window.
   */
  public int skipSurelySeen(float[] mvs, int from, int end) {
    for (int i = from; i < end; i++) {
      if (!showsOrigin(mvs, i * PlanarMatrix.FLOATS)) {
        return i;
      }
    }
    return end;
  }
}
