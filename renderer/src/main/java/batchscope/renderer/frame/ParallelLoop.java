package batchscope.renderer.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs the pieces of a long loop on several cores, and allocates nothing to do so. Each worker
 * takes the next pieces that are free, so the caller never waits for one that is slow to wake. For
 * one caller at a time.
 */
public final class ParallelLoop {
  /** More than this only wait for memory. */
  public static final int WORKERS = Math.min(8, Runtime.getRuntime().availableProcessors());

  /** The items of a piece. What a sprite needs for so many fits the processor's nearest cache. */
  public static final int PIECE = 512;

  /** A worker takes so many items at a time, for memory is read fastest in long stretches. */
  private static final int TURN = 16 * PIECE;

  /** For fewer, waking a worker costs about what it saves. */
  private static final int LEAST_ITEMS_A_WORKER = 2 * TURN;

  /** How long the caller spins for a worker's last turn, since sleeping and waking take longer. */
  private static final int SPINS = 2000;

  /** What to do for the items from {@code first} to before {@code end}. */
  public interface Body {
    /** No two calls run at once with the same {@code worker}, which is below {@link #WORKERS}. */
    void run(int worker, int first, int end);
  }

  private final Body body;
  private final List<Helper> helpers = new ArrayList<>();
  private final AtomicInteger nextTurn = new AtomicInteger();
  private int count;

  public ParallelLoop(Body body) {
    this.body = body;
  }

  /** Returns once the body has run for all items from 0 to before {@code items}. */
  public void run(int items) {
    int helping = Math.min(WORKERS, items / LEAST_ITEMS_A_WORKER) - 1;
    if (helping <= 0) {
      runPieces(0, 0, items);
      return;
    }
    count = items;
    nextTurn.set(0);
    while (helpers.size() < helping) {
      helpers.add(new Helper(helpers.size() + 1));
    }
    for (int i = 0; i < helping; i++) {
      helpers.get(i).start();
    }
    try {
      work(0);
    } finally {
      for (int i = helping - 1; i >= 0; i--) {
        helpers.get(i).finish();
      }
    }
    for (int i = 0; i < helping; i++) {
      helpers.get(i).join();
    }
  }

  private void work(int worker) {
    int turns = (count - 1) / TURN + 1;
    for (int turn = nextTurn.getAndIncrement(); turn < turns; turn = nextTurn.getAndIncrement()) {
      int first = turn * TURN;
      runPieces(worker, first, Math.min(first + TURN, count));
    }
  }

  private void runPieces(int worker, int first, int end) {
    for (int from = first; from < end; from += PIECE) {
      body.run(worker, from, Math.min(from + PIECE, end));
    }
  }

  private final class Helper extends RecursiveAction {
    private final int worker;

    Helper(int worker) {
      this.worker = worker;
    }

    void start() {
      reinitialize();
      fork();
    }

    @Override
    protected void compute() {
      work(worker);
    }

    /** One that has not yet begun is taken back. A failure is left for {@link #join}. */
    void finish() {
      if (tryUnfork()) {
        quietlyComplete();
      }
      for (int spin = 0; spin < SPINS && !isDone(); spin++) {
        Thread.onSpinWait();
      }
      quietlyJoin();
    }
  }
}
