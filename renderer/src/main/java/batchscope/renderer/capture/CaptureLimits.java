package batchscope.renderer.capture;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;

/**
 * What one capture may hold. The writer keeps to this too, so that whatever is saved can be opened.
 * Commands share geometry, so a small file can describe a vast frame: that counts as well.
 */
final class CaptureLimits {
  private static final int MEGABYTES = 512;
  private static final long BYTES = (long) MEGABYTES << 20;
  private static final int SIDE = 16_384;
  private static final int COMMANDS = 4_000_000;
  private static final int NESTING = 1_024;
  private static final int UNIFORMS = 1_024;

  private int commands;
  private int nesting;
  private long frameBytes;

  static void checkBytes(long bytes) throws BadCaptureException {
    if (bytes > BYTES) {
      throw BadCaptureException.tooLarge("it unpacks to more than " + MEGABYTES + " MB");
    }
  }

  static void checkSize(String what, int width, int height) throws BadCaptureException {
    if (width > SIDE || height > SIDE) {
      throw BadCaptureException.tooLarge(
          what + " is " + width + "x" + height + ", over " + SIDE + " pixels a side");
    }
  }

  static void checkUniforms(int count) throws BadCaptureException {
    if (count > UNIFORMS) {
      throw BadCaptureException.tooLarge("a program state has more than " + UNIFORMS + " uniforms");
    }
  }

  void count(RenderCommand command) throws BadCaptureException {
    if (++commands > COMMANDS) {
      throw BadCaptureException.tooLarge("it has more than " + COMMANDS + " commands");
    }
    nesting = Math.max(0, nesting + levelsOpenedBy(command));
    checkNesting(nesting);
    Geometry geometry = command.geometry();
    if (geometry != null) {
      long copiedVertices = geometry instanceof Triangles ? geometry.vertexCount() : 0;
      spend(copiedVertices * Vertex.BYTES + (long) geometry.count() * Integer.BYTES);
    }
  }

  /** Counts memory that the frame will take, but the file need not. */
  void spend(long bytes) throws BadCaptureException {
    frameBytes += bytes;
    checkBytes(frameBytes);
  }

  static void checkNesting(int depth) throws BadCaptureException {
    if (depth > NESTING) {
      throw BadCaptureException.tooLarge("groups and clips nest more than " + NESTING + " deep");
    }
  }

  void endGroup() {
    nesting--;
  }

  private static int levelsOpenedBy(RenderCommand command) {
    Action action = command instanceof CustomCommand custom ? custom.action() : null;
    if (action instanceof Action.EndStencil
        || action instanceof Action.EndScissor
        || action instanceof Action.EndTarget) {
      return -1;
    }
    boolean opens =
        command instanceof GroupCommand
            || action instanceof Action.BeginStencil
            || action instanceof Action.BeginScissor
            || action instanceof Action.BeginTarget;
    return opens ? 1 : 0;
  }
}
