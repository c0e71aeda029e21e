package batchscope.renderer.frame;

import batchscope.renderer.geometry.Planar;
import org.joml.Matrix4f;

/** The engine's default camera, for a window of the given size in pixels. */
public record Camera(int width, int height, Projection projection) {
  /** In a lower window the plane z = 0 is nearer than the near plane, so nothing on it is drawn. */
  public static final int LEAST_PERSPECTIVE_HEIGHT = 12;

  private static final float FIELD_OF_VIEW = (float) Math.toRadians(60);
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
    return result
        .setPerspective(FIELD_OF_VIEW, (float) width / height, NEAR, eye + height / 2f)
        .translate(-width / 2f, -height / 2f, -eye);
  }

  /**
   * The engine's culling test for a content box: its projected centre must lie in the window, grown
   * by the box's half extents. Those ignore perspective, and edges count as inside.
   */
  public boolean sees(Planar mv, float boxWidth, float boxHeight) {
    float halfWidth = boxWidth * 0.5f;
    float halfHeight = boxHeight * 0.5f;
    float acrossX = halfWidth * mv.m00();
    float acrossY = halfWidth * mv.m01();
    float upX = halfHeight * mv.m10();
    float upY = halfHeight * mv.m11();
    float fromMiddleX = acrossX + upX + mv.x() - width * 0.5f;
    float fromMiddleY = acrossY + upY + mv.y() - height * 0.5f;
    float z = mv.z();
    if (z != 0 && projection == Projection.PERSPECTIVE) {
      float magnification = eyeDistance() / (eyeDistance() - z);
      fromMiddleX *= magnification;
      fromMiddleY *= magnification;
    }
    return Math.abs(fromMiddleX) <= width * 0.5f + Math.abs(acrossX) + Math.abs(upX)
        && Math.abs(fromMiddleY) <= height * 0.5f + Math.abs(acrossY) + Math.abs(upY);
  }
}
