package batchscope.scenes.asset.armature;

import batchscope.scenes.value.Vec2;
import org.jspecify.annotations.Nullable;

/** One of the things that a bone can show, one at a time. */
public sealed interface BoneDisplay {
  /**
   * A sprite frame.
   *
   * @param frame empty for a skin without a picture, which still issues a command
   * @param pivot as a fraction of the frame's size, if the file gives one
   */
  record Skin(String frame, @Nullable Vec2 pivot, BonePose pose) implements BoneDisplay {}

  /** Another armature of the same file. */
  record Nested(String rig) implements BoneDisplay {}

  /** A particle effect, by its path from the armature's folder. */
  record Effect(String file) implements BoneDisplay {}
}
