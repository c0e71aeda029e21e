package batchscope.scenes.optimize.proof;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.progress.Progress;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Holds edited scenes against one original, on the thread that owns the back end. */
public final class Proof {
  /** The most levels of 255 that a channel of a pixel may move. */
  public static final int TOLERANCE = 2;

  /**
   * The outcome for one edited scene.
   *
   * @param levels the most that a channel moved in any shot
   */
  public record Verdict(int levels, List<Mismatch> mismatches) {
    public boolean holds() {
      return levels <= TOLERANCE;
    }
  }

  /** A few mismatches are enough, since the causes are mostly the same in every view. */
  private static final int MISMATCHES_KEPT = 3;

  /**
   * The next check begins where the last first failed, so the original's pictures from there on are
   * kept for it.
   */
  private static final long MOST_BYTES_KEPT = 32 << 20;

  private final GlBackend backend;
  private final Progress progress;
  private final List<Frame> original;

  /** Each scene of a project has a proof, so these give way when memory is short. */
  private final Map<Integer, SoftReference<Pixels>> pictures = new HashMap<>();

  /** Where the last check first failed. The next begins there, since it is likely to fail alike. */
  private int firstView;

  /** {@code original} has a frame for each {@link ProofView}. */
  public Proof(List<Frame> original, GlBackend backend, Progress progress) {
    this.original = original;
    this.backend = backend;
    this.progress = progress;
  }

  /**
   * Compares {@code edited}, the frames of the same views. Progress is reported as {@code
   * activity}.
   */
  public Verdict check(List<Frame> edited, String activity) {
    backend.releaseImagesNotIn(Stream.concat(original.stream(), edited.stream()).toList());
    int levels = 0;
    List<Mismatch> mismatches = new ArrayList<>();
    for (int done = 0; done < edited.size() && mismatches.size() < MISMATCHES_KEPT; done++) {
      progress.step(activity, done, edited.size());
      int proofView = (firstView + done) % edited.size();
      Frame frame = edited.get(proofView);
      Pixels before = takeOriginalPicture(proofView);
      PictureDiff difference = PictureDiff.of(before, picture(frame, backend), Proof.TOLERANCE);
      levels = Math.max(levels, difference.levels());
      if (difference.levels() > TOLERANCE) {
        mismatches.add(new Mismatch(proofView, frame, difference.differing(), backend));
      }
      if (!mismatches.isEmpty()) {
        keep(proofView, before);
      }
    }
    if (!mismatches.isEmpty()) {
      firstView = mismatches.get(0).proofView();
    }
    return new Verdict(levels, mismatches);
  }

  private Pixels takeOriginalPicture(int proofView) {
    SoftReference<Pixels> kept = pictures.remove(proofView);
    Pixels picture = kept == null ? null : kept.get();
    return picture != null ? picture : picture(original.get(proofView), backend);
  }

  private void keep(int proofView, Pixels picture) {
    if (pictures.values().stream()
            .map(SoftReference::get)
            .filter(Objects::nonNull)
            .mapToLong(Pixels::byteCount)
            .sum()
        < MOST_BYTES_KEPT) {
      pictures.put(proofView, new SoftReference<>(picture));
    }
  }

  public static Pixels picture(Frame frame, GlBackend backend) {
    backend.draw(frame);
    return backend.read(null);
  }
}
