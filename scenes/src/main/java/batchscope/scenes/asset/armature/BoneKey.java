package batchscope.scenes.asset.armature;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.value.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key frame of one bone.
 *
 * @param display the index of what the bone shows from here on; below 0 it shows nothing
 * @param color null if the key has none
 * @param tweens whether the bone travels towards the next key, or holds until then
 * @param easing the number that Cocos Studio gives the curve
 * @param easingValues the control points of a custom curve, as x and y in turn
 */
public record BoneKey(
    int frame,
    BonePose pose,
    int z,
    int display,
    @Nullable Color color,
    BlendFunc blend,
    boolean tweens,
    int easing,
    List<Double> easingValues) {
  /** The easing that leaves the curve to the animation. */
  public static final int LINEAR = 0;

  /** The easing with which a bone stays wherever it was as it reached the key. */
  public static final int FROZEN = 10_000;

  /** What holds for a bone that has no key. */
  public static final BoneKey HIDDEN =
      new BoneKey(
          0, BonePose.NEUTRAL, 0, -1, null, BlendFunc.ALPHA_PREMULTIPLIED, true, LINEAR, List.of());

  public Color tint() {
    return color == null ? Color.WHITE : color;
  }

  public BoneKey with(int newFrame, BonePose newPose, int newDisplay) {
    return new BoneKey(
        newFrame, newPose, z, newDisplay, color, blend, tweens, easing, easingValues);
  }
}
