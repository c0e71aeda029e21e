package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import java.util.function.IntPredicate;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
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

  /** Whether every vertex colour, as {@code 0xRRGGBBAA}, passes the test. */
  static boolean allColors(Geometry geometry, IntPredicate test) {
    for (int element = 0; element < geometry.count(); element++) {
      if (!test.test(geometry.vertex(geometry.index(element)).color())) {
        return false;
      }
    }
    return true;
  }

  static int alpha(int color) {
    return color & 0xff;
  }

  /** Whether it is of triangles that all lie on one line after {@code mv}, and so cover nothing. */
  static boolean isCollapsed(Geometry geometry, Matrix4x3fc mv) {
    if (geometry.mode() == DrawMode.POINTS || geometry.mode().drawsLines()) {
      return false;
    }
    Vertex origin = geometry.vertex(geometry.index(0));
    Vector3f line = new Vector3f();
    Vector3f offset = new Vector3f();
    for (int element = 1; element < geometry.count(); element++) {
      Vertex vertex = geometry.vertex(geometry.index(element));
      mv.transformDirection(
          offset.set(vertex.x() - origin.x(), vertex.y() - origin.y(), vertex.z() - origin.z()));
      if (line.lengthSquared() == 0) {
        line.set(offset);
      } else if (offset.cross(line).lengthSquared() != 0) {
        return false;
      }
    }
    return true;
  }

  /** The node's name as a message quotes it. */
  static String name(RenderCommand command) {
    return '"' + command.source().label() + '"';
  }
}
