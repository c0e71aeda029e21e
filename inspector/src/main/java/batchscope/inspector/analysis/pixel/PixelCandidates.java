package batchscope.inspector.analysis.pixel;

import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import org.joml.Vector3f;

/** Rules out, without OpenGL, the commands that lie nowhere near a pixel. */
final class PixelCandidates {
  private PixelCandidates() {}

  /** For a command that draws. It errs only towards true. */
  static boolean mayCover(Frame frame, int command, Pixel pixel) {
    if (!hasKnownPlace(frame, command)) {
      return true;
    }
    CommandShape shape = new CommandShape(frame, command);
    Geometry geometry = shape.geometry();
    boolean fewerVertices = geometry.vertexCount() <= geometry.count();
    Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
    for (int i = 0; i < Math.min(geometry.vertexCount(), geometry.count()); i++) {
      Vector3f point = shape.pixel(fewerVertices ? i : geometry.index(i));
      if (!point.isFinite()) {
        return true;
      }
      low.min(point);
      high.max(point);
    }
    float reach = 1 + frame.state(command).lineWidth();
    return pixel.x() + reach >= low.x
        && pixel.x() - reach <= high.x
        && pixel.y() + reach >= low.y
        && pixel.y() - reach <= high.y;
  }

  /** A point has any size, and a user's vertex shader may put a vertex anywhere. */
  private static boolean hasKnownPlace(Frame frame, int command) {
    Shader vertex = frame.drawMaterial(frame.drawOf(command)).program().vertex();
    RenderCommand drawn = frame.command(command);
    if (drawn instanceof TrianglesCommand) {
      return vertex.equals(Programs.BATCHED_VERTEX);
    }
    return drawn.geometry() instanceof Primitive primitive
        && primitive.mode() != DrawMode.POINTS
        && (vertex.equals(Programs.UNBATCHED_VERTEX) || vertex.equals(Programs.DRAW_NODE.vertex()));
  }
}
