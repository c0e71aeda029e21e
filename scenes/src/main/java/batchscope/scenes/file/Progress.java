package batchscope.scenes.file;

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
}
