package batchscope.scenes.tree.playback;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.tree.ContentBounds;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The draw calls of a scene over time.
 *
 * @param counts by frame, from frame 0; each holds until the next
 * @param reach the smallest view that holds the content of every moment of a fitted scene
 */
public record DrawCallCurve(NavigableMap<Integer, Integer> counts, PeakDraws peak, View reach) {
  /**
   * Plays a scene through, and leaves it as it was.
   *
   * @param fitted whether the view is only fitted around the content, so that it culls nothing
   */
  public static DrawCallCurve of(
      Scene scene, PlayableClips playable, View still, boolean fitted, Progress progress) {
    View before = scene.currentView();
    try {
      return count(scene, playable, still, fitted, progress);
    } finally {
      scene.pose(before, () -> {});
    }
  }

  private static DrawCallCurve count(
      Scene scene, PlayableClips playable, View still, boolean fitted, Progress progress) {
    View view = fitted ? still.withoutCulling() : still;
    View reach = null;
    PeakDraws peak = new PeakDraws(0, view.at(0f));
    Frame frame = new Frame();
    NavigableMap<Integer, Integer> counts = new TreeMap<>();
    for (double time : CountedMoments.of(scene, playable, view)) {
      progress.step("Counting");
      View moment = view.at((float) time);
      scene.record(moment, frame);
      counts.putIfAbsent((int) playable.framesIn((float) time), frame.drawCount());
      if (frame.drawCount() > peak.drawCalls()) {
        peak = new PeakDraws(frame.drawCount(), moment);
      }
      View around = fitted ? ContentBounds.around(frame, view).orElse(null) : null;
      if (around != null) {
        reach = reach == null ? around : reach.including(around);
      }
    }
    return new DrawCallCurve(
        Collections.unmodifiableNavigableMap(counts), peak, reach == null ? still : reach);
  }

  /** Whether any moment makes fewer draws than the peak. */
  public boolean varies() {
    return counts.values().stream().anyMatch(draws -> draws < peak.drawCalls());
  }

  public int drawsAt(int frame) {
    Map.Entry<Integer, Integer> counted = counts.floorEntry(frame);
    return counted == null ? 0 : counted.getValue();
  }

  /** The first of the frames from {@code start} to {@code end} with the most draws. */
  public int worst(int start, int end) {
    int worst = start;
    for (int frame : counts.subMap(start, false, end, true).keySet()) {
      worst = drawsAt(frame) > drawsAt(worst) ? frame : worst;
    }
    return worst;
  }
}
