package batchscope.scenes.asset.armature;

import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * The place of a bone or a skin in its parent.
 *
 * @param skewX how far its y axis is turned clockwise, in radians
 * @param skewY how far its x axis is turned anticlockwise, in radians
 */
public record BonePose(float x, float y, float scaleX, float scaleY, float skewX, float skewY) {
  public static final BonePose NEUTRAL = new BonePose(0, 0, 1, 1, 0, 0);

  private static final float FULL_TURN = (float) (2 * Math.PI);

  /** Adds {@code times} the amount by which {@code other} departs from the neutral pose. */
  public BonePose plus(BonePose other, float times) {
    return new BonePose(
        x + times * other.x,
        y + times * other.y,
        scaleX + times * (other.scaleX - 1),
        scaleY + times * (other.scaleY - 1),
        skewX + times * other.skewX,
        skewY + times * other.skewY);
  }

  public BonePose towards(BonePose target, float share) {
    return plus(target.plus(this, -1), share);
  }

  /** The same pose, with a full turn added or taken where that brings it nearer to the other. */
  public BonePose turnedNear(BonePose other) {
    return new BonePose(x, y, scaleX, scaleY, near(skewX, other.skewX), near(skewY, other.skewY));
  }

  private static float near(float angle, float other) {
    float apart = other - angle;
    return Math.abs(apart) > Math.PI ? angle + Math.copySign(FULL_TURN, apart) : angle;
  }

  /**
   * This pose in the space that holds its parent. Scales multiply and angles add, so a stretched
   * parent never shears its child as a product of matrices would.
   */
  public BonePose under(BonePose parent) {
    Vector2f place = parent.matrix().transformPosition(new Vector2f(x, y));
    return new BonePose(
        place.x,
        place.y,
        scaleX * parent.scaleX,
        scaleY * parent.scaleY,
        skewX + parent.skewX,
        skewY + parent.skewY);
  }

  public Matrix3x2f matrix() {
    return new Matrix3x2f(
        scaleX * (float) StrictMath.cos(skewY),
        scaleX * (float) StrictMath.sin(skewY),
        scaleY * (float) StrictMath.sin(skewX),
        scaleY * (float) StrictMath.cos(skewX),
        x,
        y);
  }
}
