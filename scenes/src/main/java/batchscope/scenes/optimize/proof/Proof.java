package batchscope.scenes.optimize.proof;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.Progress;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  /** Enough to find the causes, which mostly are the same in every shot. */
  private static final int MISMATCHES_KEPT = 3;

  private final GlBackend backend;
  private final Progress progress;
  private final List<Frame> original;
  private final Map<Integer, SoftReference<Pixels>> pictures = new HashMap<>();

  /** {@code original} has a frame for each {@link Shot}. */
  public Proof(List<Frame> original, GlBackend backend, Progress progress) {
    this.original = original;
    this.backend = backend;
    this.progress = progress;
  }

  /** {@code edited} has the frames of the same shots. Progress is reported as {@code activity}. */
  public Verdict check(List<Frame> edited, String activity) {
    int levels = 0;
    List<Mismatch> mismatches = new ArrayList<>();
    for (int shot = 0; shot < edited.size() && mismatches.size() < MISMATCHES_KEPT; shot++) {
      progress.step(activity, shot, edited.size());
      Frame frame = edited.get(shot);
      Difference difference = Difference.between(originalPicture(shot), picture(frame));
      levels = Math.max(levels, difference.levels());
      if (difference.levels() > TOLERANCE) {
        mismatches.add(new Mismatch(shot, frame, difference.tooFar(), backend));
      }
    }
    return new Verdict(levels, mismatches);
  }

  public Pixels originalPicture(int shot) {
    SoftReference<Pixels> kept = pictures.get(shot);
    Pixels picture = kept == null ? null : kept.get();
    if (picture == null) {
      picture = picture(original.get(shot));
      pictures.put(shot, new SoftReference<>(picture));
    }
    return picture;
  }

  public Pixels picture(Frame frame) {
    backend.draw(frame);
    return backend.read(null);
  }
}
