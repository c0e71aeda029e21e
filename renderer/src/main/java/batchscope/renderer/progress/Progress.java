package batchscope.renderer.progress;

import java.util.concurrent.CancellationException;

/** Follows slow work, on the thread that runs it, and can stop it. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (activity, done, total) -> {};

  /**
   * Called before each step. {@code total} counts the steps of the current phase.
   *
   * @throws CancellationException to stop, which leaves any output folder as it was
   */
  void step(String activity, int done, int total);

  /** For a phase whose steps are not counted. */
  default void step(String activity) {
    step(activity, 0, 1);
  }

  /** Words such as "Packing (2 of 5)". */
  static String describe(String activity, int done, int total) {
    return total > 1 ? activity + " (" + (done + 1) + " of " + total + ")" : activity;
  }
}
