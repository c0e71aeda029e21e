package batchscope.inspector.analysis.pixel;

import batchscope.inspector.analysis.replay.RecoloredPrograms;
import batchscope.renderer.frame.CompareFunc;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.GlCounter;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;

/** Asks OpenGL what a command does at one pixel, by drawing it with one test more at a time. */
final class PixelProbe {
  private static final BlendFunc NO_COLOR = new BlendFunc(BlendFactor.ZERO, BlendFactor.ONE);

  /** Opaque, so that it passes a stencil's alpha test. */
  private static final int COVER_COLOR = 0xffffffff;

  private final GlBackend backend;
  private final Frame frame;
  private final Pixel pixel;

  PixelProbe(GlBackend backend, Frame frame, Pixel pixel) {
    this.backend = backend;
    this.frame = frame;
    this.pixel = pixel;
  }

  int color() {
    return backend.read(pixel.target(), pixel.box()).at(0, 0);
  }

  boolean isWithinScissor(int command) {
    Box scissor = frame.state(command).scissor();
    return scissor == null || scissor.contains(pixel.x(), pixel.y());
  }

  /** Whether geometry of these commands of one batch lies on the pixel. It changes nothing. */
  boolean covers(int start, int end) {
    return covers(start, end, untested(start));
  }

  private boolean covers(int start, int end, DrawState state) {
    return fragments(
            start, end, new DrawStyle(RecoloredPrograms.COVERAGE, COVER_COLOR, NO_COLOR, state))
        > 0;
  }

  /** Draws commands of one batch as the frame does, but at this pixel only. */
  void draw(int start, int end) {
    if (isWithinScissor(start)) {
      BlendFunc blend = frame.drawMaterial(frame.drawOf(start)).blend();
      backend.drawAs(start, end, new DrawStyle(blend, scissored(start)));
    }
  }

  /** Draws a command that {@link #covers} the pixel, and says what came of it. */
  PixelEvent examine(int command, int before) {
    long fragments = GlCounter.FRAGMENTS.of(() -> draw(command, command + 1));
    if (fragments > 0) {
      int after = color();
      int source = source(command, passingAgain(command), after);
      return new PixelEvent(command, PixelOutcome.DRAWN, fragments, before, source, after);
    }
    boolean shaded = passes(command, untested(command));
    Integer source = shaded ? source(command, untested(command), before) : null;
    return new PixelEvent(command, whyNoColor(command), 0, before, source, before);
  }

  private PixelOutcome whyNoColor(int command) {
    DrawState own = frame.state(command);
    DrawState culling = untested(command).withCulling(own.cullsBackFaces());
    if (!covers(command, command + 1, culling)) {
      return PixelOutcome.CULLED;
    }
    if (!isWithinScissor(command)) {
      return PixelOutcome.SCISSORED;
    }
    if (!passes(command, culling)) {
      return PixelOutcome.DISCARDED;
    }
    if (!own.drawsColor()) {
      return PixelOutcome.STENCIL_SHAPE;
    }
    return passes(command, culling.withClips(own.stencil(), pixel.box()))
        ? PixelOutcome.DEPTH_FAILED
        : PixelOutcome.STENCIL_FAILED;
  }

  private boolean passes(int command, DrawState state) {
    return fragments(command, command + 1, new DrawStyle(NO_COLOR, state)) > 0;
  }

  private long fragments(int start, int end, DrawStyle style) {
    return GlCounter.FRAGMENTS.of(() -> backend.drawAs(start, end, style));
  }

  /** Draws without blending, reads the result, and puts {@code present} back. */
  private int source(int command, DrawState state, int present) {
    backend.drawAs(command, command + 1, new DrawStyle(BlendFunc.DISABLE, state));
    int source = color();
    backend.write(pixel.target(), pixel.x(), pixel.y(), Pixels.filled(1, 1, present));
    return source;
  }

  /** The command's own tests, made so that the fragment that has just won passes them again. */
  private DrawState passingAgain(int command) {
    DrawState state = scissored(command);
    StencilState stencil = state.stencil();
    if (stencil != null && stencil.phase() == StencilState.Phase.OWN) {
      state = state.withClips(null, pixel.box());
    }
    return state.depthTest() && state.depthWrite()
        ? state.withRaster(state.raster().withDepthFunction(CompareFunc.EQUAL))
        : state;
  }

  private DrawState scissored(int command) {
    DrawState own = frame.state(command);
    return own.withClips(own.stencil(), pixel.box());
  }

  private DrawState untested(int command) {
    return frame
        .state(command)
        .withClips(null, pixel.box())
        .withDepth(false, false)
        .withCulling(false);
  }
}
