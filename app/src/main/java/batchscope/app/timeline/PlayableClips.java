package batchscope.app.timeline;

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
record PlayableClips(Timeline clock, List<AnimationClip> clips) {
  static final PlayableClips EMPTY = new PlayableClips(Timeline.NONE, List.of());

  /** A shader never ends, so this much of it is offered. */
  private static final float SHADER_SECONDS = 10;

  private static final float MOST_SECONDS = 600;

  static PlayableClips of(Scene scene, Frame frame) {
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
    float seconds = Math.max(secondsOf(scene.root()), frame.readsClock() ? SHADER_SECONDS : 0);
    seconds = Math.min(seconds, MOST_SECONDS);
    int end = (int) Math.min(Timeline.framesIn(seconds, clock.speed()), Integer.MAX_VALUE);
    if (end > last) {
      clips.add(new AnimationClip("First " + Formatting.fixed(seconds, 1) + " s", 0, end));
    }
    return new PlayableClips(clock, List.copyOf(clips));
  }

  private static float secondsOf(Node node) {
    float seconds = node instanceof SelfAnimating moving ? moving.seconds() : 0;
    for (Node part : node.content().parts()) {
      seconds = Math.max(seconds, secondsOf(part));
    }
    for (Node child : node.children()) {
      seconds = Math.max(seconds, secondsOf(child));
    }
    return seconds;
  }

  int lastFrame() {
    return clips.stream().mapToInt(AnimationClip::end).max().orElse(0);
  }

  float secondsAt(int frame) {
    return clock.secondsAt(frame);
  }

  long framesIn(float seconds) {
    return Timeline.framesIn(seconds, clock.speed());
  }
}
