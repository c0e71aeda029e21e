package batchscope.benchmarks;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glViewport;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.LwjglGl;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Whole frames and steps on real OpenGL, each timed to {@code glFinish}. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first, on the benchmark's thread.
public class OnRealGl {
  private GlContext context;
  private BatchscopeGame game;
  private GdxGame.Loop gdx;
  private int stepped;

  @Setup
  public void start(BenchmarkParams benchmark) throws Exception {
    context = GlContext.create();
    if (benchmark.getBenchmark().endsWith("gdxFrame")) {
      gdx = GdxGame.onRealGl().moving();
      new FrameBuffer(Pixmap.Format.RGBA8888, Swarm.WIDTH, Swarm.HEIGHT, false).bind();
      glViewport(0, 0, Swarm.WIDTH, Swarm.HEIGHT);
    } else {
      game = new BatchscopeGame(new LwjglGl(), Swarm.SPRITES, 1);
    }
  }

  @TearDown
  public void stop() {
    context.close();
  }

  @Benchmark
  public void gdxFrame() {
    glClear(GL_COLOR_BUFFER_BIT);
    gdx.frame();
    glFinish();
  }

  @Benchmark
  public void frame() {
    game.move();
    game.draw();
    glFinish();
  }

  @Benchmark
  public void replay() {
    game.backend.draw(game.frame);
    glFinish();
  }

  /** The worst seek: nearly the whole frame from nothing, ending inside a batch. */
  @Benchmark
  public void seek() {
    game.backend.drawUpTo(game.frame, 0);
    game.backend.drawUpTo(game.frame, Swarm.SPRITES - 1);
    glFinish();
  }

  @Benchmark
  public void step() {
    stepped = stepped % Swarm.SPRITES + 1;
    game.backend.drawUpTo(game.frame, stepped);
    glFinish();
  }
}
