package batchscope.inspector.analysis.shape;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.measure.TargetProjection;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;

/**
 * A command's geometry in the pixels of its target, counted from the bottom-left corner. What a
 * user's vertex shader does to it is not known here.
 */
public final class CommandShape {
  private static final Geometry NOTHING = Triangles.quads(List.of());

  private final FrameCommand command;
  private final Geometry geometry;
  private final TargetProjection projection;

  public CommandShape(Frame frame, int index) {
    command = new FrameCommand(frame, index);
    geometry = Objects.requireNonNullElse(command.command().geometry(), NOTHING);
    projection = new TargetProjection(frame, index);
  }

  /** Empty for a command that draws nothing. */
  public Geometry geometry() {
    return geometry;
  }

  /** A vertex times the MV. */
  public Vector3f world(int vertex) {
    Vertex local = geometry.vertex(vertex);
    return command.mv().transformPosition(new Vector3f(local.x(), local.y(), local.z()));
  }

  /** A vertex in pixels, with 1/w in z. It is not finite behind the camera. */
  public Vector3f pixel(int vertex) {
    return projection.pixel(geometry.vertex(vertex));
  }

  /** The border of what the command draws, or the box of the scissor that it begins. */
  public List<LineSegment> outline() {
    if (command.command() instanceof CustomCommand custom
        && custom.action() instanceof Action.BeginScissor begin) {
      Box box = begin.box();
      return Outlines.rectangle(
          box.x(), box.y(), (float) box.x() + box.width(), (float) box.y() + box.height());
    }
    return Outlines.border(geometry, this::pixel);
  }

  public List<LineSegment> wireframe() {
    return Outlines.edges(geometry, this::pixel);
  }
}
