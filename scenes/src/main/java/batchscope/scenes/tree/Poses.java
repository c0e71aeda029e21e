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

  /**
   * Multiplies the {@link Planar} MV {@code parent} by the local matrix of each pose from {@code
   * first} up to {@code end}, and stores the products in {@code mvs} from index {@code firstMv} on.
   */
  static void concatenate(
      float[] parent, float[] poses, int first, int end, float[] mvs, int firstMv) {
    float parent00 = parent[Planar.M00];
    float parent01 = parent[Planar.M01];
    float parent10 = parent[Planar.M10];
    float parent11 = parent[Planar.M11];
    float parentX = parent[Planar.X];
    float parentY = parent[Planar.Y];
    float parentZ = parent[Planar.Z];
    for (int i = first; i < end; i++) {
      int at = i * FLOATS;
      float cos = poses[at + COS];
      float sin = poses[at + SIN];
      float shapeX = poses[at + SHAPE_X];
      float shapeY = poses[at + SHAPE_Y];
      float local00 = cos * poses[at + SHAPE_00] + sin * poses[at + SHAPE_01];
      float local01 = cos * poses[at + SHAPE_01] - sin * poses[at + SHAPE_00];
      float local10 = cos * poses[at + SHAPE_10] + sin * poses[at + SHAPE_11];
      float local11 = cos * poses[at + SHAPE_11] - sin * poses[at + SHAPE_10];
      float localX = poses[at + X] + poses[at + SHIFT_X] + (cos * shapeX + sin * shapeY);
      float localY = poses[at + Y] + poses[at + SHIFT_Y] + (cos * shapeY - sin * shapeX);
      int mv = (firstMv + i - first) * Planar.FLOATS;
      mvs[mv + Planar.Z] = parentZ + poses[at + Z];
      mvs[mv + Planar.M00] = parent00 * local00 + parent10 * local01;
      mvs[mv + Planar.M01] = parent01 * local00 + parent11 * local01;
      mvs[mv + Planar.M10] = parent00 * local10 + parent10 * local11;
      mvs[mv + Planar.M11] = parent01 * local10 + parent11 * local11;
      mvs[mv + Planar.X] = parent00 * localX + parent10 * localY + parentX;
      mvs[mv + Planar.Y] = parent01 * localX + parent11 * localY + parentY;
    }
  }
}
