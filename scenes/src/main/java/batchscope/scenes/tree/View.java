package batchscope.scenes.tree;

import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * How a scene is looked at. None of this is stored in it.
 *
 * @param origin the root's place in the frame
 * @param time seconds that particles and timelines have played; null shows the stored pose
 * @param culls false issues even what the camera would leave out
 * @param playsFrom the frame at which the game starts the timeline, and starts nothing else. For
 *     null, nested scenes that have no cue loop, since the game's code may play them
 */
public record View(
    int width,
    int height,
    Vec2 origin,
    @Nullable Float time,
    boolean culls,
    @Nullable Integer playsFrom) {
  /** The frame of a scene that has neither a size nor content. */
  public static final View DEFAULT = new View(960, 640);

  public View(int width, int height) {
    this(width, height, Vec2.ZERO, null, true);
  }

  public View(int width, int height, Vec2 origin, @Nullable Float time, boolean culls) {
    this(width, height, origin, time, culls, null);
  }

  public View withSize(int newWidth, int newHeight) {
    return new View(newWidth, newHeight, origin, time, culls, playsFrom);
  }

  public View withOrigin(Vec2 newOrigin) {
    return new View(width, height, newOrigin, time, culls, playsFrom);
  }

  /** This view, grown to show all that {@code other} does. */
  public View including(View other) {
    float left = Math.max(origin.x(), other.origin.x());
    float below = Math.max(origin.y(), other.origin.y());
    float right = Math.max(width - origin.x(), other.width - other.origin.x());
    float above = Math.max(height - origin.y(), other.height - other.origin.y());
    return withOrigin(new Vec2(left, below))
        .withSize(
            (int) Math.min(left + right, Limits.PIXELS_A_SIDE),
            (int) Math.min(below + above, Limits.PIXELS_A_SIDE));
  }

  public View at(@Nullable Float seconds) {
    return new View(width, height, origin, seconds, culls, playsFrom);
  }

  public View playingFrom(@Nullable Integer frame) {
    return new View(width, height, origin, time, culls, frame);
  }

  public View withoutCulling() {
    return new View(width, height, origin, time, false, playsFrom);
  }

  /** The time, with the stored pose counting as 0. */
  public float seconds() {
    return time == null ? 0 : time;
  }
}
