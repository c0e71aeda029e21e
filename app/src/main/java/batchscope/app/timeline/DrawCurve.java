package batchscope.app.timeline;

import batchscope.app.document.Viewing;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.tree.ContentBounds;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import batchscope.scenes.widget.DeviceLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;

/**
 * The draw calls of a scene over time.
 *
 * @param stride frames from one count to the next: 1, unless the reel is very long
 * @param reach the smallest view that holds the content of every moment of a fitted scene
 */
record DrawCurve(int stride, List<Integer> counts, View reach) {
  private static final int MOST_COUNTS = 36_000;

  /** Copies the scene now, and returns work for another thread that plays the copy through. */
  static Callable<DrawCurve> survey(Scene scene, Viewing viewing, Reel reel) {
    StoredScene stored = StoredScene.of(scene);
    Assets assets = scene.assets().fresh();
    View view = viewing.view();
    Vec2 screen = viewing.layoutSize(scene);
    boolean fitted = viewing.isFitted();
    return () -> {
      Scene copy = stored.instantiate(assets);
      if (screen != null) {
        DeviceLayout.apply(copy, screen);
      }
      return of(copy, reel, view, fitted);
    };
  }

  /** Plays {@code scene} through. It ends with a CancellationException if it is interrupted. */
  private static DrawCurve of(Scene scene, Reel reel, View still, boolean fitted) {
    int stride = reel.lastFrame() / MOST_COUNTS + 1;
    View view = fitted ? still.withoutCulling() : still;
    View reach = null;
    Frame frame = new Frame();
    List<Integer> counts = new ArrayList<>();
    for (long at = 0; at <= reel.lastFrame(); at += stride) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      scene.record(view.at(reel.secondsAt((int) at)), frame);
      counts.add(frame.drawCount());
      View around = fitted ? ContentBounds.around(frame, view).orElse(null) : null;
      if (around != null) {
        reach = reach == null ? around : reach.including(around);
      }
    }
    return new DrawCurve(stride, List.copyOf(counts), reach == null ? still : reach);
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
