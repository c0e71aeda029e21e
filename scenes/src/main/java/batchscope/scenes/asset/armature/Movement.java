package batchscope.scenes.asset.armature;

import java.util.List;
import java.util.Map;

/**
 * One named animation of an armature. All lengths are in its own frames.
 *
 * @param duration how many frames the keys are laid out on
 * @param leadIn how long the bones take to come to the first keys
 * @param length how long one pass through the keys takes
 * @param speed the frames that pass in a sixtieth of a second
 * @param easing the curve of those keys that have none of their own
 * @param tracks by the bone's name; a bone without one is hidden
 */
public record Movement(
    String name,
    int duration,
    int leadIn,
    int length,
    float speed,
    int easing,
    Map<String, BoneTrack> tracks) {

  /**
   * The keys of one bone.
   *
   * @param delay the share of a loop by which this bone lags behind
   * @param keys at least one, in the order of their frames
   */
  public record BoneTrack(float delay, List<BoneKey> keys) {
    /** The index of the last key at or before a time, or -1 before the first. */
    public int indexAt(float time) {
      int low = -1;
      int high = keys.size() - 1;
      while (low < high) {
        int middle = (low + high + 1) >>> 1;
        if (keys.get(middle).frame() <= time) {
          low = middle;
        } else {
          high = middle - 1;
        }
      }
      return low;
    }
  }

  public boolean moves() {
    return duration > 0 && length > 0 && speed > 0;
  }

  /** The first sixtieth of a second at which a frame of the keys has been reached. */
  public double tickOf(int frame) {
    double share = (double) frame / Math.max(1, duration - 1);
    return Math.ceil(leadIn / speed) + Math.ceil(share * length / speed);
  }
}
