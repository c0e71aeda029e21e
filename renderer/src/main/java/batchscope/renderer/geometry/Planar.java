package batchscope.renderer.geometry;

import org.joml.Matrix4x3f;

/**
 * A mutable MV that keeps the plane z = 0 parallel to the screen, as every 2D node's does. It is
 * the fast path beside a full matrix: seven numbers, named as JOML names them.
 */
public final class Planar {
  private float m00 = 1;
  private float m01;
  private float m10;
  private float m11 = 1;
  private float x;
  private float y;
  private float z;

  /** Sets the images of the x axis and of the y axis. */
  public Planar setAxes(float newM00, float newM01, float newM10, float newM11) {
    m00 = newM00;
    m01 = newM01;
    m10 = newM10;
    m11 = newM11;
    return this;
  }

  /** Sets the image of the origin. */
  public Planar setOrigin(float newX, float newY, float newZ) {
    x = newX;
    y = newY;
    z = newZ;
    return this;
  }

  public float m00() {
    return m00;
  }

  public float m01() {
    return m01;
  }

  public float m10() {
    return m10;
  }

  public float m11() {
    return m11;
  }

  public float x() {
    return x;
  }

  public float y() {
    return y;
  }

  public float z() {
    return z;
  }

  public Matrix4x3f get(Matrix4x3f result) {
    return result.set(m00, m01, 0, m10, m11, 0, 0, 0, 1, x, y, z);
  }
}
