package batchscope.scenes.tree.playback;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;

/**
 * The most draw calls that a scene makes as it plays.
 *
 * @param view the first moment that makes so many, ready to be recorded
 */
public record PeakDraws(int drawCalls, View view) {
  /**
   * Plays a scene through, unless nothing in it moves, and leaves it as it was.
   *
   * @param view how the scene is looked at; its own moment counts too
   * @param drawsInView the draw calls of that moment
   */
  public static PeakDraws of(Scene scene, View view, int drawsInView, Progress progress) {
    PeakDraws own = new PeakDraws(drawsInView, view);
    PlayableClips playable = PlayableClips.of(scene);
    if (playable.clips().isEmpty()) {
      return own;
    }
    PeakDraws played =
        DrawCallCurve.of(scene, playable, view, scene.isFittedBy(view), progress).peak();
    return played.drawCalls > drawsInView ? played : own;
  }
}
