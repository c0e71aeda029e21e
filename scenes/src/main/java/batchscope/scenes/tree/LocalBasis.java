package batchscope.scenes.tree;

import batchscope.scenes.value.Vec2;

/**
 * The part of a pose that seldom changes, multiplied out. A node's local matrix is
 *
 * <pre>translate(position + shift) · rotate · [rotationSkew · scale · skew · translate(-pivot)]
 * </pre>
 *
 * <p>The first six numbers are the bracket. The width and height are the content box, which culling
 * tests.
 */
record LocalBasis(
    float m00,
    float m01,
    float m10,
    float m11,
    float originX,
    float originY,
    float shiftX,
    float shiftY,
    float z,
    float width,
    float height) {

  static final LocalBasis NONE = new LocalBasis(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  static LocalBasis of(
      Vec2 turn, Vec2 scale, Vec2 skew, Vec2 pivot, Vec2 shift, float z, Vec2 size) {
    float turned00 = FastTrig.cos(turn.y()) * scale.x();
    float turned01 = -FastTrig.sin(turn.y()) * scale.x();
    float turned10 = FastTrig.sin(turn.x()) * scale.y();
    float turned11 = FastTrig.cos(turn.x()) * scale.y();
    float shearX = tan(skew.x());
    float shearY = tan(skew.y());
    float m00 = turned00 + turned10 * shearY;
    float m01 = turned01 + turned11 * shearY;
    float m10 = turned10 + turned00 * shearX;
    float m11 = turned11 + turned01 * shearX;
    float originX = -(m00 * pivot.x() + m10 * pivot.y());
    float originY = -(m01 * pivot.x() + m11 * pivot.y());
    return new LocalBasis(
        m00, m01, m10, m11, originX, originY, shift.x(), shift.y(), z, size.x(), size.y());
  }

  private static float tan(float degrees) {
    return degrees == 0 ? degrees : (float) Math.tan(Math.toRadians(degrees));
  }
}
