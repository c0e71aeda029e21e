package batchscope.scenes.tree.timeline;

import batchscope.scenes.property.ValueType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A scene's animation. As in the engine, it shows whole frames only, and loops.
 *
 * @param duration the number of the last frame
 * @param speed 1 plays 60 frames a second
 * @param tracks kept in the order of node and channel; of two for the same, the later one stays
 */
public record Timeline(
    int duration, float speed, List<AnimationClip> animations, List<Track<?>> tracks) {
  public static final Timeline NONE = new Timeline(0, 1, List.of(), List.of());
  public static final ValueType<Timeline> TYPE = TimelineData.timelines();

  private static final int FRAMES_A_SECOND = 60;

  /** Keeps a time that was rounded to a float from falling back into the frame before. */
  private static final double ROUNDING = 1 + 1e-6;

  public Timeline {
    animations = List.copyOf(animations);
    Comparator<Track<?>> byNode = Comparator.comparingLong(Track::node);
    Map<Track<?>, Track<?>> distinct =
        new TreeMap<>(byNode.thenComparingInt(track -> Channel.ALL.indexOf(track.channel())));
    tracks.forEach(track -> distinct.put(track, track));
    tracks = List.copyOf(distinct.values());
  }

  /** How many whole frames pass in {@code seconds} at {@code speed}. */
  public static long framesIn(float seconds, float speed) {
    return (long) Math.max(0, (double) seconds * speed * FRAMES_A_SECOND * ROUNDING);
  }

  /** The frame shown {@code seconds} after the start. */
  public int frameAt(float seconds) {
    return InnerAction.LOOP_ALL.frameOf(this, framesIn(seconds, speed), duration);
  }

  /** When {@code frame} first shows. */
  public float secondsAt(int frame) {
    return speed > 0 ? frame / (speed * FRAMES_A_SECOND) : 0;
  }

  /** The frames that have a key on any track, each once. */
  public IntStream keyFrames() {
    return tracks.stream()
        .flatMap(track -> track.keys().stream())
        .mapToInt(Keyframe::frame)
        .distinct();
  }

  /** The clip from the first frame to the last. */
  public AnimationClip whole() {
    return new AnimationClip("", 0, duration);
  }

  public Optional<AnimationClip> animation(String name) {
    return animations.stream()
        .filter(animation -> !name.isEmpty() && animation.name().equals(name))
        .findFirst();
  }

  /** The track of one channel of a node, if it has keys. */
  public <T> Optional<Track<T>> track(long node, Channel<T> channel) {
    int low = 0;
    int high = tracks.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (tracks.get(middle).node() < node) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    for (int i = low; i < tracks.size() && tracks.get(i).node() == node; i++) {
      if (tracks.get(i).channel() == channel) {
        return tracks.get(i).of(channel);
      }
    }
    return Optional.empty();
  }

  public float framesPerSecond() {
    return speed * FRAMES_A_SECOND;
  }

  public Timeline withFramesPerSecond(float rate) {
    return new Timeline(duration, rate / FRAMES_A_SECOND, animations, tracks);
  }

  public Timeline withDuration(int lastFrame) {
    return new Timeline(lastFrame, speed, animations, tracks);
  }

  public Timeline withTracks(List<Track<?>> newTracks) {
    return new Timeline(duration, speed, animations, newTracks);
  }
}
