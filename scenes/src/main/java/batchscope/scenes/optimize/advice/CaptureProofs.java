package batchscope.scenes.optimize.advice;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.frame.FrameRevision;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.proof.Proof;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Holds revisions against the replays of their captures, on the thread that owns the back end. */
final class CaptureProofs {
  private final Map<CapturedFrame, Proof> proofs = new HashMap<>();
  private final Map<FrameRevision, Integer> known = new WeakHashMap<>();

  CaptureProofs(List<RevisedCapture> unchanged, GlBackend backend, Progress progress) {
    for (RevisedCapture capture : unchanged) {
      proofs.put(
          capture.captured(), new Proof(List.of(capture.revision().toFrame()), backend, progress));
      known.put(capture.revision(), 0);
    }
  }

  boolean hold(List<RevisedCapture> captures) {
    return captures.stream().allMatch(capture -> levels(capture) <= Proof.TOLERANCE);
  }

  /** The most that a channel of a pixel moves, in any of the pictures. */
  int levels(List<RevisedCapture> captures) {
    return captures.stream().mapToInt(this::levels).max().orElse(0);
  }

  private int levels(RevisedCapture capture) {
    return known.computeIfAbsent(
        capture.revision(),
        revision ->
            requireNonNull(proofs.get(capture.captured()))
                .check(List.of(revision.toFrame()), "Comparing pictures")
                .levels());
  }
}
