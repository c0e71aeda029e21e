package batchscope.renderer.context;

/** The driver reset the GPU, so nothing that was drawn or read in the context can be trusted. */
public final class GlContextLostException extends RuntimeException {
  GlContextLostException() {
    super("the graphics driver was reset while drawing; try again");
  }
}
