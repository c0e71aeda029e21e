package batchscope.benchmarks;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glViewport;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.LwjglGl;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Whole frames and steps on real OpenGL, each timed to {@code glFinish}. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first, on the benchmark's thread.
public class OnRealGl {
  private GlContext context;
  private BatchscopeGame game;
  private GdxGame.Loop gdxMoving;
  private GdxGame.Loop gdxStanding;
  private FrameBuffer gdxTarget;
  private int stepped;

  /** The time that each side took in one iteration. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Turns {
    public long frames;
    public long gdxNanoseconds;
    public long batchscopeNanoseconds;
  }

  @Setup
  public void start() throws Exception {
    context = GlContext.create();
    game = new BatchscopeGame(new LwjglGl(), Swarm.SPRITES, 1);
    GdxGame gdx = GdxGame.onRealGl();
    gdxMoving = gdx.moving();
    gdxStanding = gdx.standing();
    gdxTarget = new FrameBuffer(Pixmap.Format.RGBA8888, Swarm.WIDTH, Swarm.HEIGHT, false);
  }

  @TearDown
  public void stop() {
    context.close();
  }

  @Benchmark
  public void wholeFrames(Turns turns) {
    takeTurns(turns, gdxMoving, game::move);
  }

  @Benchmark
  public void standing(Turns turns) {
    takeTurns(turns, gdxStanding, () -> {});
  }

  /** They take turns, because they differ by less than the machine does from minute to minute. */
  private void takeTurns(Turns turns, GdxGame.Loop gdx, Runnable change) {
    long start = System.nanoTime();
    gdxTarget.bind();
    glViewport(0, 0, Swarm.WIDTH, Swarm.HEIGHT);
    glActiveTexture(GL_TEXTURE0);
    glClear(GL_COLOR_BUFFER_BIT);
    gdx.frame();
    glFinish();
    long between = System.nanoTime();
    change.run();
    game.draw();
    glFinish();
    turns.batchscopeNanoseconds += System.nanoTime() - between;
    turns.gdxNanoseconds += between - start;
    turns.frames++;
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
