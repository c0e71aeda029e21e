package batchscope.scenes.tree.timeline;

/**
 * A value at a frame.
 *
 * @param tween whether the value travels towards the next key frame's, or holds until then
 */
public record Keyframe<T>(int frame, T value, boolean tween, Easing easing) {
  /** A key frame that tweens evenly. */
  public Keyframe(int frame, T value) {
    this(frame, value, true, Easing.LINEAR);
  }

  public Keyframe<T> at(int newFrame) {
    return new Keyframe<>(newFrame, value, tween, easing);
  }

  public Keyframe<T> withValue(T newValue) {
    return new Keyframe<>(frame, newValue, tween, easing);
  }
}
