package batchscope.renderer.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs the pieces of a long loop on several cores, and as a rule allocates nothing to do so. Each
 * worker takes the next pieces that are free, so the caller never waits for one that is slow to
 * wake. For one caller at a time.
 */
public final class ParallelLoop {
  /** The most threads that share a loop. More than eight would only wait for memory. */
  public static final int WORKERS = Math.min(8, Runtime.getRuntime().availableProcessors());

  /** The items of a piece. What a sprite needs for so many fits the processor's nearest cache. */
  public static final int PIECE = 512;

  /** A worker takes so many items at a time, for memory is read fastest in long stretches. */
  private static final int TURN = 16 * PIECE;

  /** For fewer, waking a worker costs about what it saves. */
  private static final int LEAST_ITEMS_A_WORKER = 2 * TURN;

  /** How long the caller spins for a worker's last turn, before it offers its core to others. */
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
        if (!helpers.get(i).finish()) {
          helpers.set(i, new Helper(i + 1));
        }
      }
    }
    for (int i = 0; i < helping; i++) {
      helpers.get(i).rethrowFailure();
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

    /** Set by the first to come: a thread of the pool, or the caller once no work is left. */
    private final AtomicBoolean claimed = new AtomicBoolean();

    Helper(int worker) {
      this.worker = worker;
    }

    void start() {
      reinitialize();
      claimed.set(false);
      fork();
    }

    @Override
    protected void compute() {
      if (claimed.compareAndSet(false, true)) {
        work(worker);
      }
    }

    /**
     * Waits for the helper if it has begun. Returns false if the pool still holds it, so that it
     * cannot be started again.
     */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding lends the core to a helper that has none.
    boolean finish() {
      if (claimed.compareAndSet(false, true)) {
        return tryUnfork();
      }
      // A join could sleep for ever: the thread that ended this task's last run may only now be
      // clearing its list of waiters.
      for (int spin = 0; spin < SPINS && !isDone(); spin++) {
        Thread.onSpinWait();
      }
      while (!isDone()) {
        Thread.yield();
      }
      return true;
    }

    void rethrowFailure() {
      if (isCompletedAbnormally()) {
        join();
      }
    }
  }
}
