package batchscope.scenes.tree.playback;

import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.SelfAnimating;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * Chooses the moments at which a scene's draws are counted. That is every frame, unless it would
 * take too long. Then it is the key frames, where counts jump, and frames spread evenly between.
 */
final class CountedMoments {
  /** Moments times the nodes, tracks and quads of each: about a second's work. */
  private static final long MOST_WORK = 1_500_000;

  private static final int FEWEST_MOMENTS = 30;
  private static final int MOST_MOMENTS = 36_000;

  /** Key frames are worth more than the frames between them, so more of them are afforded. */
  private static final int KEYS_FOR_EACH_FRAME = 8;

  private static final int INDICES_A_QUAD = 6;

  private CountedMoments() {}

  /** In seconds, rising from 0. */
  static double[] of(Scene scene, PlayableClips playable, View view) {
    long affordable =
        Math.max(FEWEST_MOMENTS, Math.min(MOST_MOMENTS, MOST_WORK / work(scene, playable, view)));
    DoubleStream frames =
        spread(playable.lastFrame() + 1L, affordable)
            .mapToDouble(frame -> playable.secondsAt((int) frame));
    double[] keys = keyTimes(scene, playable.secondsAt(playable.lastFrame()));
    DoubleStream chosenKeys =
        spread(keys.length, affordable * KEYS_FOR_EACH_FRAME).mapToDouble(key -> keys[(int) key]);
    return DoubleStream.concat(frames, chosenKeys).sorted().distinct().toArray();
  }

  /** At most {@code most} of the numbers below {@code count}, with the first and the last. */
  private static LongStream spread(long count, long most) {
    return count <= most
        ? LongStream.range(0, count)
        : LongStream.range(0, most).map(step -> step * (count - 1) / (most - 1));
  }

  private static double[] keyTimes(Scene scene, float end) {
    Timeline timeline = scene.get(Scene.TIMELINE);
    return DoubleStream.concat(
            timeline.keyFrames().mapToDouble(timeline::secondsAt),
            PlayableClips.selfAnimating(scene).stream().flatMapToDouble(SelfAnimating::keyTimes))
        .filter(time -> time >= 0 && time <= end)
        .sorted()
        .distinct()
        .toArray();
  }

  /** What one moment costs, judged in the middle, where emitters are full. */
  private static long work(Scene scene, PlayableClips playable, View view) {
    Frame middle = scene.record(view.at(playable.secondsAt(playable.lastFrame() / 2)));
    long quads = middle.draws().stream().mapToLong(Draw::count).sum() / INDICES_A_QUAD;
    return quads
        + PlayableClips.nodesAndParts(scene.root()).size()
        + scene.get(Scene.TIMELINE).tracks().size();
  }
}
