package batchscope.scenes.tree;

import batchscope.renderer.geometry.Planar;
import batchscope.scenes.value.Vec2;

/**
 * Where each of some siblings lies in their parent, in flat arrays. A local matrix is
 *
 * <pre>translate(position + shift) · rotate · [rotationSkew · scale · skew · translate(-pivot)]
 * </pre>
 *
 * <p>The <i>motion</i>, position and rotation, changes every frame. The <i>shape</i> seldom does,
 * so it lies apart, with the bracket multiplied out, and a frame only reads it.
 */
final class Poses {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int ROTATION = 2;
  private static final int COS = 3;
  private static final int SIN = 4;
  private static final int MOTION = 5;

  private static final int M00 = 0;
  private static final int M01 = 1;
  private static final int M10 = 2;
  private static final int M11 = 3;
  private static final int ORIGIN_X = 4;
  private static final int ORIGIN_Y = 5;
  private static final int SHIFT_X = 6;
  private static final int SHIFT_Y = 7;
  private static final int Z = 8;
  private static final int WIDTH = 9;
  private static final int HEIGHT = 10;
  private static final int SHAPE = 11;

  private final float[] motions;
  private final float[] shapes;

  /** All at the origin and unturned, with their shapes still to be set. */
  Poses(int count) {
    motions = new float[count * MOTION];
    shapes = new float[count * SHAPE];
    for (int place = 0; place < count; place++) {
      setRotation(place, 0);
    }
  }

  void copy(int place, Poses target, int targetPlace) {
    System.arraycopy(motions, place * MOTION, target.motions, targetPlace * MOTION, MOTION);
    System.arraycopy(shapes, place * SHAPE, target.shapes, targetPlace * SHAPE, SHAPE);
  }

  Vec2 position(int place) {
    return new Vec2(motions[place * MOTION + X], motions[place * MOTION + Y]);
  }

  void setPosition(int place, float x, float y) {
    motions[place * MOTION + X] = x;
    motions[place * MOTION + Y] = y;
  }

  float rotation(int place) {
    return motions[place * MOTION + ROTATION];
  }

  void setRotation(int place, float degrees) {
    motions[place * MOTION + ROTATION] = degrees;
    Degrees.cosAndSin(degrees, motions, place * MOTION + COS);
  }

  float width(int place) {
    return shapes[place * SHAPE + WIDTH];
  }

  float height(int place) {
    return shapes[place * SHAPE + HEIGHT];
  }

  /** Sets the content box, which culling tests, and what is added to the position. */
  void setBox(int place, Vec2 size, Vec2 shift, float z) {
    int at = place * SHAPE;
    shapes[at + WIDTH] = size.x();
    shapes[at + HEIGHT] = size.y();
    shapes[at + SHIFT_X] = shift.x();
    shapes[at + SHIFT_Y] = shift.y();
    shapes[at + Z] = z;
  }

  void setBracket(int place, Vec2 turn, Vec2 scale, Vec2 skew, Vec2 pivot) {
    float[] axes = new float[4];
    Degrees.cosAndSin(turn.y(), axes, 0);
    Degrees.cosAndSin(turn.x(), axes, 2);
    float turned00 = axes[0] * scale.x();
    float turned01 = -axes[1] * scale.x();
    float turned10 = axes[3] * scale.y();
    float turned11 = axes[2] * scale.y();
    float shearX = (float) Math.tan(Math.toRadians(skew.x()));
    float shearY = (float) Math.tan(Math.toRadians(skew.y()));
    int at = place * SHAPE;
    shapes[at + M00] = turned00 + turned10 * shearY;
    shapes[at + M01] = turned01 + turned11 * shearY;
    shapes[at + M10] = turned10 + turned00 * shearX;
    shapes[at + M11] = turned11 + turned01 * shearX;
    shapes[at + ORIGIN_X] = -(shapes[at + M00] * pivot.x() + shapes[at + M10] * pivot.y());
    shapes[at + ORIGIN_Y] = -(shapes[at + M01] * pivot.x() + shapes[at + M11] * pivot.y());
  }

  /**
   * Multiplies the {@link Planar} MV {@code parent} by the local matrices of {@code count} poses
   * from {@code first} on, and stores the products from the start of {@code mvs}.
   */
  void concatenate(float[] parent, int first, int count, float[] mvs) {
    float parent00 = parent[Planar.M00];
    float parent01 = parent[Planar.M01];
    float parent10 = parent[Planar.M10];
    float parent11 = parent[Planar.M11];
    float parentX = parent[Planar.X];
    float parentY = parent[Planar.Y];
    float parentZ = parent[Planar.Z];
    for (int i = 0; i < count; i++) {
      int motion = (first + i) * MOTION;
      int shape = (first + i) * SHAPE;
      float cos = motions[motion + COS];
      float sin = motions[motion + SIN];
      float originX = shapes[shape + ORIGIN_X];
      float originY = shapes[shape + ORIGIN_Y];
      float local00 = cos * shapes[shape + M00] + sin * shapes[shape + M01];
      float local01 = cos * shapes[shape + M01] - sin * shapes[shape + M00];
      float local10 = cos * shapes[shape + M10] + sin * shapes[shape + M11];
      float local11 = cos * shapes[shape + M11] - sin * shapes[shape + M10];
      float localX =
          motions[motion + X] + shapes[shape + SHIFT_X] + (cos * originX + sin * originY);
      float localY =
          motions[motion + Y] + shapes[shape + SHIFT_Y] + (cos * originY - sin * originX);
      int mv = i * Planar.FLOATS;
      mvs[mv + Planar.Z] = parentZ + shapes[shape + Z];
      mvs[mv + Planar.M00] = parent00 * local00 + parent10 * local01;
      mvs[mv + Planar.M01] = parent01 * local00 + parent11 * local01;
      mvs[mv + Planar.M10] = parent00 * local10 + parent10 * local11;
      mvs[mv + Planar.M11] = parent01 * local10 + parent11 * local11;
      mvs[mv + Planar.X] = parent00 * localX + parent10 * localY + parentX;
      mvs[mv + Planar.Y] = parent01 * localX + parent11 * localY + parentY;
    }
  }
}
