package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.geometry.Geometry;
import org.jspecify.annotations.Nullable;

/** Questions that several detectors ask of a command. */
final class CommandQueries {
  private CommandQueries() {}

  static @Nullable Action action(RenderCommand command) {
    return command instanceof CustomCommand custom ? custom.action() : null;
  }

  /** Whether it draws something of its node's own: a clip's full-screen quad does not count. */
  static boolean hasContent(RenderCommand command) {
    Geometry geometry = command.geometry();
    return geometry != null
        && geometry.count() > 0
        && !(action(command) instanceof Action.BeginStencil);
  }

  static int alpha(int color) {
    return color & 0xff;
  }

  /** The node's name as a message quotes it. */
  static String name(RenderCommand command) {
    return '"' + command.source().label() + '"';
  }
}
