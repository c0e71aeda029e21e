package batchscope.benchmarks;

import batchscope.renderer.frame.FrameSnapshot;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The time that Batchscope takes to prepare a frame. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class BatchscopeOnNoGl {
  private static final String ONE_CORE = "-XX:ActiveProcessorCount=1";

  private BatchscopeGame game;

  @Setup
  public void start(BenchmarkParams benchmark) throws IOException {
    String name = benchmark.getBenchmark();
    int count = name.endsWith("Million") ? 1_000_000 : Swarm.SPRITES;
    game = new BatchscopeGame(Stubs.of(NoGl.class), count, name.endsWith("sorted") ? 8 : 1);
    if (name.contains("tinted")) {
      game.useSheet();
    }
  }

  @Benchmark
  public void moving() {
    game.move();
    game.draw();
  }

  @Benchmark
  public void movingByNode() {
    game.moveNodeByNode();
    game.draw();
  }

  @Benchmark
  public void tinted() {
    game.tint();
    moving();
  }

  @Benchmark
  @Fork(jvmArgsAppend = ONE_CORE)
  public void movingOnOneCore() {
    moving();
  }

  @Benchmark
  @Fork(jvmArgsAppend = ONE_CORE)
  public void tintedOnOneCore() {
    tinted();
  }

  @Benchmark
  public void movingMillion() {
    moving();
  }

  @Benchmark
  public void sorted() {
    game.reorder();
    moving();
  }

  @Benchmark
  public FrameSnapshot capture() {
    return game.frame.snapshot();
  }
}
