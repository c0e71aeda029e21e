package batchscope.benchmarks;

import static org.lwjgl.opengl.GL33C.glFinish;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.LwjglGl;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A million sprites on real OpenGL, timed to {@code glFinish}. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first, on the benchmark's thread.
public class MillionOnRealGl {
  private GlContext context;
  private BatchscopeGame game;

  @Setup
  public void start() throws Exception {
    context = GlContext.create();
    game = new BatchscopeGame(new LwjglGl(), 1_000_000, 1);
  }

  @TearDown
  public void stop() {
    context.close();
  }

  @Benchmark
  public void moving() {
    game.move();
    standing();
  }

  @Benchmark
  public void standing() {
    game.draw();
    glFinish();
  }
}
