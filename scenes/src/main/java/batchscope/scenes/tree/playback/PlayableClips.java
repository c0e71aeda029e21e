package batchscope.scenes.tree.playback;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.SelfAnimating;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/**
 * What there is to play in a scene, in whole frames.
 *
 * @param clock the timeline that turns frames into seconds
 * @param clips none if nothing moves
 */
public record PlayableClips(Timeline clock, List<AnimationClip> clips) {
  public static final PlayableClips EMPTY = new PlayableClips(Timeline.NONE, List.of());

  /** A shader never ends, so this much of it is offered. */
  private static final float SHADER_SECONDS = 10;

  private static final float MOST_SECONDS = 600;

  /** All that can change the scene's draw calls. */
  public static PlayableClips of(Scene scene) {
    return of(scene, 0);
  }

  /** All that can change the picture, which includes shaders that read the clock. */
  public static PlayableClips of(Scene scene, Frame frame) {
    return of(scene, frame.readsClock() ? SHADER_SECONDS : 0);
  }

  private static PlayableClips of(Scene scene, float leastSeconds) {
    Timeline timeline = scene.get(Scene.TIMELINE);
    boolean plays = timeline.duration() > 0 && timeline.speed() > 0 && !timeline.tracks().isEmpty();
    Timeline clock = timeline.speed() > 0 ? timeline : Timeline.NONE;
    List<AnimationClip> clips = new ArrayList<>();
    int last = plays ? timeline.duration() : 0;
    if (plays) {
      clips.add(new AnimationClip("Whole timeline", 0, last));
      timeline.animations().stream()
          .filter(named -> named.start() >= 0 && named.start() <= Math.min(named.end(), last))
          .map(named -> new AnimationClip(named.name(), named.start(), Math.min(named.end(), last)))
          .forEach(clips::add);
    }
    float seconds =
        selfAnimating(scene).stream().map(SelfAnimating::seconds).reduce(leastSeconds, Math::max);
    seconds = Math.min(seconds, MOST_SECONDS);
    int end = (int) Math.min(Timeline.framesIn(seconds, clock.speed()), Integer.MAX_VALUE);
    if (end > last) {
      clips.add(new AnimationClip("First " + Formatting.fixed(seconds, 1) + " s", 0, end));
    }
    return new PlayableClips(clock, List.copyOf(clips));
  }

  static List<SelfAnimating> selfAnimating(Scene scene) {
    return nodesAndParts(scene.root()).stream()
        .filter(SelfAnimating.class::isInstance)
        .map(SelfAnimating.class::cast)
        .toList();
  }

  /** A node with all that is below it or inside it, such as the nodes of nested scenes. */
  public static List<Node> nodesAndParts(Node top) {
    List<Node> all = new ArrayList<>(List.of(top));
    for (int next = 0; next < all.size(); next++) {
      all.addAll(all.get(next).content().parts());
      all.addAll(all.get(next).children());
    }
    return all;
  }

  /** Without the clip that runs on beyond a timeline, for what outlasts it. */
  public PlayableClips withinTimeline() {
    return clock.tracks().isEmpty()
        ? this
        : new PlayableClips(
            clock, clips.stream().filter(clip -> clip.end() <= clock.duration()).toList());
  }

  public int lastFrame() {
    return clips.stream().mapToInt(AnimationClip::end).max().orElse(0);
  }

  public float secondsAt(int frame) {
    return clock.secondsAt(frame);
  }

  public long framesIn(float seconds) {
    return Timeline.framesIn(seconds, clock.speed());
  }
}
