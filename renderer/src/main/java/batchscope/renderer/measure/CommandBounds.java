package batchscope.renderer.measure;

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
    boolean staysWithin =
        flat
            && FILLED.contains(geometry.mode())
            && material.program().vertex().file().startsWith(Programs.BUILT_IN);
    return cautious && !staysWithin ? Bounds.EVERYWHERE : bounds;
  }
}
