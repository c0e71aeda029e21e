package batchscope.renderer.measure;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import java.util.EnumSet;
import java.util.Set;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Where in the world a command draws. */
public final class CommandBounds {
  private static final Set<DrawMode> FILLED =
      EnumSet.of(DrawMode.TRIANGLES, DrawMode.TRIANGLE_STRIP, DrawMode.TRIANGLE_FAN);

  private CommandBounds() {}

  /** Around the vertices of a command that draws colour. */
  public static Bounds ofVertices(Frame frame, int command) {
    return around(frame, command, false);
  }

  /**
   * Like {@link #ofVertices}, but everywhere if the vertices alone do not say which pixels it
   * touches.
   */
  public static Bounds of(Frame frame, int command) {
    return around(frame, command, true);
  }

  private static Bounds around(Frame frame, int command, boolean cautious) {
    Geometry geometry = frame.command(command).geometry();
    Material material = frame.command(command).material();
    if (geometry == null || material == null || !frame.state(command).drawsColor()) {
      return Bounds.NONE;
    }
    Matrix4x3f mv = frame.mv(command, new Matrix4x3f());
    Vector3f point = new Vector3f();
    Bounds bounds = Bounds.NONE;
    boolean flat = true;
    for (int element = 0; element < geometry.count(); element++) {
      Vertex vertex = geometry.vertex(geometry.index(element));
      if (mv.transformPosition(point.set(vertex.x(), vertex.y(), vertex.z())).isFinite()) {
        bounds = bounds.with(point.x, point.y);
        flat &= point.z == 0;
      }
    }
    if (!cautious) {
      return bounds;
    }
    if (!flat
        || geometry.mode() == DrawMode.POINTS
        || !material.program().vertex().file().startsWith(Programs.BUILT_IN)) {
      return Bounds.EVERYWHERE;
    }
    return FILLED.contains(geometry.mode()) ? bounds : aroundLines(bounds, frame.command(command));
  }

  /** A line reaches half its width beyond its vertices, and a pixel more where it is rounded. */
  private static Bounds aroundLines(Bounds vertices, RenderCommand command) {
    float width =
        command instanceof CustomCommand custom && custom.action() instanceof Action.Draw draw
            ? draw.lineWidth()
            : 0;
    // A line with no width of its own has whichever was set last.
    if (width == 0) {
      return Bounds.EVERYWHERE;
    }
    double reach = width / 2.0 + 1;
    return new Bounds(
        vertices.left() - reach,
        vertices.bottom() - reach,
        vertices.right() + reach,
        vertices.top() + reach);
  }
}
