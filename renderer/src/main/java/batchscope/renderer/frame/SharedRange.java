package batchscope.renderer.frame;

import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs independent work over a range of indices, with help from idle cores if the range is long.
 * Each thread takes the next slice as it gets free, so a helper that comes late costs nothing.
 * Unlike a parallel stream it allocates nothing. One thread may call it at a time.
 */
public final class SharedRange {
  /** Handles the indices from {@code first} up to {@code end}, perhaps on another thread. */
  @FunctionalInterface
  public interface Work {
    void run(int first, int end);
  }

  private static final int SLICE = 2048;

  /** Shorter ranges are done before a helper has woken. */
  private static final int WORTH_SHARING = 8 * SLICE;

  /** With more, memory is the limit. */
  private static final int MOST_HELPERS = 3;

  private final Work work;
  private final Helper[] helpers =
      new Helper[Math.min(MOST_HELPERS, ForkJoinPool.getCommonPoolParallelism())];
  private final AtomicInteger next = new AtomicInteger();
  private int end;

  private final class Helper extends RecursiveAction {
    @Override
    protected void compute() {
      drain();
    }
  }

  public SharedRange(Work work) {
    this.work = work;
    Arrays.setAll(helpers, i -> new Helper());
  }

  /** Returns when all is done. */
  public void run(int first, int last) {
    if (last - first < WORTH_SHARING) {
      work.run(first, last);
      return;
    }
    next.set(first);
    end = last;
    for (Helper helper : helpers) {
      helper.reinitialize();
      helper.fork();
    }
    try {
      drain();
    } finally {
      for (int i = helpers.length - 1; i >= 0; i--) {
        await(helpers[i]);
      }
    }
  }

  private void drain() {
    for (int first = next.getAndAdd(SLICE); first < end; first = next.getAndAdd(SLICE)) {
      work.run(first, Math.min(first + SLICE, end));
    }
  }

  /** A helper that has begun is within one slice of its end, which is sooner than a sleep ends. */
  private static void await(Helper helper) {
    if (!helper.tryUnfork()) {
      for (int spins = 0; spins < SLICE && !helper.isDone(); spins++) {
        Thread.onSpinWait();
      }
      helper.join();
    }
  }
}
