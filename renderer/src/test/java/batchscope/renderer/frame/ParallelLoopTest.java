package batchscope.renderer.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
