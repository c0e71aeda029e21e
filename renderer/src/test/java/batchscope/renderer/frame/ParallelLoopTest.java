package batchscope.renderer.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelLoopTest {
  @Test
  void eachItemRunsOnceAndNoWorkerRunsTwiceAtOnce() {
    AtomicIntegerArray runs = new AtomicIntegerArray(300_001);
    AtomicIntegerArray busy = new AtomicIntegerArray(ParallelLoop.WORKERS);
    ParallelLoop loop =
        new ParallelLoop(
            (worker, first, end) -> {
              assertThat(busy.incrementAndGet(worker)).isEqualTo(1);
              assertThat(first % ParallelLoop.PIECE).isZero();
              assertThat(end - first).isBetween(1, ParallelLoop.PIECE);
              IntStream.range(first, end).forEach(runs::incrementAndGet);
              busy.decrementAndGet(worker);
            });

    for (int items : new int[] {0, 1, 513, 300_001, 32_768, 40_000, 300_000}) {
      loop.run(items);

      assertThat(
              IntStream.range(0, runs.length())
                  .filter(item -> runs.getAndSet(item, 0) != (item < items ? 1 : 0))
                  .count())
          .isZero();
    }
  }

  @Test
  void loopsEndWhileEveryThreadOfThePoolIsTakenAndOtherTasksLieOnTheirHelpers() {
    Semaphore gate = new Semaphore(0);
    int threads = ForkJoinPool.getCommonPoolParallelism();
    for (int i = 0; i < threads; i++) {
      ForkJoinPool.commonPool().execute(gate::acquireUninterruptibly);
    }
    AtomicInteger done = new AtomicInteger();
    ParallelLoop loop =
        new ParallelLoop(
            (worker, first, end) -> {
              if (first == 0) {
                ForkJoinPool.commonPool().execute(() -> {});
              }
              done.addAndGet(end - first);
            });
    try {
      assertTimeoutPreemptively(
          Duration.ofSeconds(30), () -> IntStream.range(0, 5).forEach(run -> loop.run(100_000)));
    } finally {
      gate.release(threads);
    }
    loop.run(100_000);

    assertThat(done).hasValue(600_000);
  }

  @Test
  void loopsRunSideBySideAndFromThePoolsOwnThreads() {
    IntStream.range(0, 8)
        .parallel()
        .forEach(
            caller -> {
              AtomicInteger done = new AtomicInteger();
              ParallelLoop loop =
                  new ParallelLoop((worker, first, end) -> done.addAndGet(end - first));
              for (int run = 0; run < 500; run++) {
                loop.run(150_000);
                assertThat(done.getAndSet(0)).isEqualTo(150_000);
              }
            });
  }

  @Test
  void aFailureOnAnyCoreReachesTheCallerAndTheLoopRunsAgain() {
    AtomicInteger failsAt = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    ParallelLoop loop =
        new ParallelLoop(
            (worker, first, end) -> {
              if (first == failsAt.get()) {
                throw new IllegalStateException("this piece");
              }
              done.addAndGet(end - first);
            });
    for (int piece = 0; piece < 400; piece += 7) {
      failsAt.set(piece * ParallelLoop.PIECE);
      assertThatThrownBy(() -> loop.run(400 * ParallelLoop.PIECE))
          .isInstanceOf(IllegalStateException.class);
    }

    failsAt.set(-1);
    done.set(0);
    loop.run(200_000);

    assertThat(done).hasValue(200_000);
  }
}
