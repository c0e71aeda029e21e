package batchscope.app.timeline;

import batchscope.app.document.ViewState;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.tree.ContentBounds;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;

/**
 * The draw calls of a scene over time.
 *
 * @param stride frames from one count to the next: 1, unless the animation is very long
 * @param reach the smallest view that holds the content of every moment of a fitted scene
 */
record DrawCallCurve(int stride, List<Integer> counts, View reach) {
  private static final int MOST_COUNTS = 36_000;

  /** Copies the scene now, and returns work for another thread that plays the copy through. */
  static TaskRunner.Work<DrawCallCurve> counting(
      Scene scene, ViewState viewState, PlayableClips playable) {
    StoredScene stored = StoredScene.of(scene);
    Assets assets = scene.assets().fresh();
    View view = viewState.view();
    Vec2 screen = viewState.layoutSize(scene);
    boolean fitted = viewState.isFitted();
    return progress -> {
      Scene copy = stored.instantiate(assets);
      if (screen != null) {
        DeviceLayout.apply(copy, screen);
      }
      return of(copy, playable, view, fitted, progress);
    };
  }

  private static DrawCallCurve of(
      Scene scene, PlayableClips playable, View still, boolean fitted, Progress progress) {
    int stride = playable.lastFrame() / MOST_COUNTS + 1;
    View view = fitted ? still.withoutCulling() : still;
    View reach = null;
    Frame frame = new Frame();
    List<Integer> counts = new ArrayList<>();
    for (long at = 0; at <= playable.lastFrame(); at += stride) {
      progress.step("Counting");
      scene.record(view.at(playable.secondsAt((int) at)), frame);
      counts.add(frame.drawCount());
      View around = fitted ? ContentBounds.around(frame, view).orElse(null) : null;
      if (around != null) {
        reach = reach == null ? around : reach.including(around);
      }
    }
    return new DrawCallCurve(stride, List.copyOf(counts), reach == null ? still : reach);
  }

  int drawsAt(int frame) {
    return counts.get(Math.min(frame / stride, counts.size() - 1));
  }

  /** The first of the frames from {@code start} to {@code end} with the most draws. */
  int worst(int start, int end) {
    int worst = start;
    for (long frame = (start / stride + 1L) * stride; frame <= end; frame += stride) {
      worst = drawsAt((int) frame) > drawsAt(worst) ? (int) frame : worst;
    }
    return worst;
  }
}
