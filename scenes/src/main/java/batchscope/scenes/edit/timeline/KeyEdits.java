package batchscope.scenes.edit.timeline;

import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Timelines with other keys. A key that lands on another replaces it, and one that lands beyond the
 * end makes the timeline longer, since the engine would never reach it.
 */
public final class KeyEdits {
  private KeyEdits() {}

  /** Sets a value at a frame. A key that is there already keeps its easing. */
  public static <T> Timeline put(
      Timeline timeline, long node, Channel<T> channel, int frame, T value) {
    Keyframe<T> key =
        timeline
            .track(node, channel)
            .map(track -> track.keyAt(frame))
            .filter(there -> there.frame() == frame)
            .map(there -> there.withValue(value))
            .orElse(new Keyframe<>(frame, value, channel.tweens(), Easing.LINEAR));
    return merge(timeline, List.of(new Track<>(node, channel, List.of(key))));
  }

  /**
   * Makes sure of a track for keys from {@code frame} on. A lone key would hold at all times, so a
   * new track gets the value so far, at the start of that frame's clip: earlier clips then stay
   * still.
   */
  public static <T> Timeline begin(
      Timeline timeline, long node, Channel<T> channel, int frame, T soFar) {
    int start =
        timeline.animations().stream()
            .filter(clip -> clip.start() >= 0 && clip.start() <= frame && frame <= clip.end())
            .mapToInt(AnimationClip::start)
            .max()
            .orElse(0);
    return timeline.track(node, channel).isPresent()
        ? timeline
        : put(timeline, node, channel, start, soFar);
  }

  /** Sets one value after another, a key every {@code step} frames. */
  public static <T> Timeline sequence(
      Timeline timeline, long node, Channel<T> channel, int first, int step, List<T> values) {
    List<Keyframe<T>> keys =
        IntStream.range(0, values.size())
            .mapToObj(
                i ->
                    new Keyframe<>(
                        first + i * step, values.get(i), channel.tweens(), Easing.LINEAR))
            .toList();
    return merge(timeline, List.of(new Track<>(node, channel, keys)));
  }

  /** Lays the keys of other tracks over the timeline's. */
  static Timeline merge(Timeline timeline, List<Track<?>> added) {
    List<Track<?>> tracks = new ArrayList<>(timeline.tracks());
    int last = timeline.duration();
    for (Track<?> track : added) {
      // Of two tracks for one channel, a timeline keeps the later.
      tracks.add(over(timeline, track));
      last = Math.max(last, track.keys().get(track.keys().size() - 1).frame());
    }
    return new Timeline(last, timeline.speed(), timeline.animations(), tracks);
  }

  private static <T> Track<T> over(Timeline timeline, Track<T> added) {
    List<Keyframe<T>> all = new ArrayList<>();
    timeline.track(added.node(), added.channel()).ifPresent(old -> all.addAll(old.keys()));
    all.addAll(added.keys());
    // The sort is stable, so the last key of each frame is an added one if there is any.
    all.sort(Comparator.comparingInt(Keyframe::frame));
    List<Keyframe<T>> keys = new ArrayList<>(all.size());
    for (int i = 0; i < all.size(); i++) {
      if (i + 1 == all.size() || all.get(i + 1).frame() != all.get(i).frame()) {
        keys.add(all.get(i));
      }
    }
    return new Track<>(added.node(), added.channel(), keys);
  }

  /** A track that loses its last key goes too. */
  public static Timeline remove(Timeline timeline, Set<KeyRef> keys) {
    return timeline.withTracks(Split.of(timeline, keys).others());
  }

  /** The chosen keys alone, as tracks. */
  static List<Track<?>> only(Timeline timeline, Set<KeyRef> keys) {
    return Split.of(timeline, keys).chosen();
  }

  /** A timeline's tracks with only the chosen keys, and with only the others. None is empty. */
  record Split(List<Track<?>> chosen, List<Track<?>> others) {
    static Split of(Timeline timeline, Set<KeyRef> keys) {
      Set<Long> nodes = new HashSet<>();
      keys.forEach(key -> nodes.add(key.node()));
      Split split = new Split(new ArrayList<>(), new ArrayList<>());
      for (Track<?> track : timeline.tracks()) {
        if (nodes.contains(track.node())) {
          split.add(track, keys);
        } else {
          split.others.add(track);
        }
      }
      return split;
    }

    private <T> void add(Track<T> track, Set<KeyRef> keys) {
      List<Keyframe<T>> taken = new ArrayList<>();
      List<Keyframe<T>> left = new ArrayList<>();
      for (Keyframe<T> key : track.keys()) {
        (keys.contains(KeyRef.of(track, key)) ? taken : left).add(key);
      }
      addPart(track, taken, chosen);
      addPart(track, left, others);
    }

    private static <T> void addPart(Track<T> whole, List<Keyframe<T>> keys, List<Track<?>> into) {
      if (keys.size() == whole.keys().size()) {
        into.add(whole);
      } else if (!keys.isEmpty()) {
        into.add(new Track<>(whole.node(), whole.channel(), keys));
      }
    }
  }

  /** Sets how the chosen keys travel to the next. Keys that can only step stay as they are. */
  public static Timeline ease(Timeline timeline, Set<KeyRef> keys, boolean tween, Easing easing) {
    List<Track<?>> eased = new ArrayList<>();
    only(timeline, keys).stream()
        .filter(track -> track.channel().tweens())
        .forEach(track -> eased.add(ease(track, tween, easing)));
    return merge(timeline, eased).withDuration(timeline.duration());
  }

  private static <T> Track<T> ease(Track<T> track, boolean tween, Easing easing) {
    return new Track<>(
        track.node(),
        track.channel(),
        track.keys().stream()
            .map(key -> new Keyframe<>(key.frame(), key.value(), tween, easing))
            .toList());
  }

  /** A track with its keys on other frames, and for any node. */
  static <T> Track<T> retimed(Track<T> track, long node, IntUnaryOperator frames) {
    return new Track<>(
        node,
        track.channel(),
        track.keys().stream().map(key -> key.at(frames.applyAsInt(key.frame()))).toList());
  }

  static Set<KeyRef> refs(List<Track<?>> tracks) {
    return tracks.stream()
        .flatMap(track -> track.keys().stream().map(key -> KeyRef.of(track, key)))
        .collect(Collectors.toSet());
  }

  public static Set<KeyRef> all(Timeline timeline) {
    return refs(timeline.tracks());
  }
}
