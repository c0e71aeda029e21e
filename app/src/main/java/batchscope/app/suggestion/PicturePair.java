package batchscope.app.suggestion;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.scenes.optimize.proof.Proof;

/** A scene's picture before and after a change, and where the two differ. */
record PicturePair(Pixels before, Pixels after, Pixels difference, String summary) {
  /** Takes a moment, so it is for a worker thread. */
  static PicturePair of(Pixels before, Pixels after) {
    PictureDiff diff = PictureDiff.of(before, after, Proof.TOLERANCE);
    return new PicturePair(
        before,
        after,
        diff.differing().isEmpty() ? PictureDiff.of(after, after, 0).picture() : diff.picture(),
        diff.summary());
  }
}
