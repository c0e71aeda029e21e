package batchscope.scenes.tree;

import batchscope.renderer.geometry.Planar;
import batchscope.scenes.value.Vec2;

/**
 * How a node's place in its parent is laid out in an array of floats, which it shares with its
 * siblings. The local matrix is
 *
 * <pre>translate(position + shift) · rotate · [rotationSkew · scale · skew · translate(-pivot)]
 * </pre>
 *
 * <p>Position and rotation change every frame. The bracket, here called the shape, seldom does, and
 * is kept multiplied out.
 */
final class Poses {
  static final int X = 0;
  static final int Y = 1;
  static final int Z = 2;
  static final int ROTATION = 3;
  private static final int COS = 4;
  private static final int SIN = 5;

  /** Non-zero where the position is the corner's, or the parent places the node. */
  static final int SHIFT_X = 6;

  static final int SHIFT_Y = 7;

  /** The content box, for culling. */
  static final int WIDTH = 8;

  static final int HEIGHT = 9;

  private static final int SHAPE_00 = 10;
  private static final int SHAPE_01 = 11;
  private static final int SHAPE_10 = 12;
  private static final int SHAPE_11 = 13;
  private static final int SHAPE_X = 14;
  private static final int SHAPE_Y = 15;

  /** One cache line. */
  static final int FLOATS = 16;

  private Poses() {}

  /** A pose at the origin, unturned, whose shape is still to be set. */
  static float[] single() {
    float[] pose = new float[FLOATS];
    pose[COS] = 1;
    return pose;
  }

  static void setRotation(float[] poses, int at, float degrees) {
    poses[at + ROTATION] = degrees;
    Degrees.cosAndSin(degrees, poses, at + COS);
  }

  static void setShape(float[] poses, int at, Vec2 turn, Vec2 scale, Vec2 skew, Vec2 pivot) {
    float[] axes = new float[4];
    Degrees.cosAndSin(turn.y(), axes, 0);
    Degrees.cosAndSin(turn.x(), axes, 2);
    float turned00 = axes[0] * scale.x();
    float turned01 = -axes[1] * scale.x();
    float turned10 = axes[3] * scale.y();
    float turned11 = axes[2] * scale.y();
    float shearX = (float) Math.tan(Math.toRadians(skew.x()));
    float shearY = (float) Math.tan(Math.toRadians(skew.y()));
    float m00 = turned00 + turned10 * shearY;
    float m01 = turned01 + turned11 * shearY;
    float m10 = turned10 + turned00 * shearX;
    float m11 = turned11 + turned01 * shearX;
    poses[at + SHAPE_00] = m00;
    poses[at + SHAPE_01] = m01;
    poses[at + SHAPE_10] = m10;
    poses[at + SHAPE_11] = m11;
    poses[at + SHAPE_X] = -(m00 * pivot.x() + m10 * pivot.y());
    poses[at + SHAPE_Y] = -(m01 * pivot.x() + m11 * pivot.y());
  }

  /** Sets {@code result} to {@code parent} times the local matrix. */
  static Planar concatenate(Planar parent, float[] poses, int at, Planar result) {
    float cos = poses[at + COS];
    float sin = poses[at + SIN];
    float x = poses[at + X] + poses[at + SHIFT_X];
    float y = poses[at + Y] + poses[at + SHIFT_Y];
    result.setAxes(
        parent.m00() * cos - parent.m10() * sin,
        parent.m01() * cos - parent.m11() * sin,
        parent.m00() * sin + parent.m10() * cos,
        parent.m01() * sin + parent.m11() * cos);
    result.setOrigin(
        parent.m00() * x + parent.m10() * y + parent.x(),
        parent.m01() * x + parent.m11() * y + parent.y(),
        parent.z() + poses[at + Z]);
    return timesShape(result, poses, at);
  }

  private static Planar timesShape(Planar mv, float[] poses, int at) {
    float x = poses[at + SHAPE_X];
    float y = poses[at + SHAPE_Y];
    float m00 = poses[at + SHAPE_00];
    float m01 = poses[at + SHAPE_01];
    float m10 = poses[at + SHAPE_10];
    float m11 = poses[at + SHAPE_11];
    mv.setOrigin(
        mv.m00() * x + mv.m10() * y + mv.x(), mv.m01() * x + mv.m11() * y + mv.y(), mv.z());
    return mv.setAxes(
        mv.m00() * m00 + mv.m10() * m01,
        mv.m01() * m00 + mv.m11() * m01,
        mv.m00() * m10 + mv.m10() * m11,
        mv.m01() * m10 + mv.m11() * m11);
  }
}
