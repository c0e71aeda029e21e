package batchscope.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** libGDX's CPU time for a frame. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class GdxOnNoGl {
  @Param({"moving", "tinted", "scene2d", "sorted"})
  public String work;

  private GdxGame.Loop loop;

  @Setup
  public void start() {
    GdxGame game = GdxGame.onNoGl();
    loop =
        switch (work) {
          case "moving" -> game.moving();
          case "tinted" -> game.tinted();
          case "scene2d" -> game.scene2d();
          case "sorted" -> game.sorted();
          default -> throw new IllegalArgumentException(work);
        };
  }

  @Benchmark
  public void frame() {
    loop.frame();
  }
}
