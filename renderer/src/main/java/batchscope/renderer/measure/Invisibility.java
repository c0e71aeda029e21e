package batchscope.renderer.measure;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Why a command that is drawn changes no pixel, wherever it is. */
public enum Invisibility {
  NO_GEOMETRY,
  NO_AREA,
  TRANSPARENT;

  /** For a command that is in a draw. Null if it may show. */
  public static @Nullable Invisibility of(Frame frame, int index) {
    RenderCommand command = frame.command(index);
    Geometry geometry = requireNonNull(command.geometry());
    Material material = requireNonNull(command.material());
    if (geometry.count() == 0) {
      return NO_GEOMETRY;
    }
    // A user's shader may move vertices, or ignore their colour.
    boolean standard = Programs.isStandard(material.program());
    if ((command instanceof CustomCommand custom && custom.action() instanceof Action.BeginStencil)
        || !(standard || material.program().vertex().equals(Programs.BATCHED_VERTEX))) {
      return null;
    }
    if (isCollapsed(geometry, frame.mv(index, new Matrix4x3f()))) {
      return NO_AREA;
    }
    DrawState state = frame.state(index);
    boolean transparent =
        standard
            && state.drawsColor()
            && !state.depthWrite()
            && geometry.allColors(color -> leavesNoTrace(color, material.blend()));
    return transparent ? TRANSPARENT : null;
  }

  private static boolean leavesNoTrace(int color, BlendFunc blend) {
    boolean addsNothing = color == 0 || blend.source() == BlendFactor.SRC_ALPHA;
    boolean keepsAll =
        blend.destination() == BlendFactor.ONE
            || blend.destination() == BlendFactor.ONE_MINUS_SRC_ALPHA;
    return (color & 0xff) == 0 && addsNothing && keepsAll;
  }

  /** Whether it is of triangles that all lie on one line after {@code mv}, and so cover nothing. */
  public static boolean isCollapsed(Geometry geometry, Matrix4x3fc mv) {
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
}
