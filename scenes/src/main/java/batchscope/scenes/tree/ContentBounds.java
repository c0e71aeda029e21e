package batchscope.scenes.tree;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Vec2;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Fits a view around everything that a frame draws into the window. */
public final class ContentBounds {
  private ContentBounds() {}

  /** {@code view}, which {@code frame} was recorded with, moved and sized in whole pixels. */
  public static Optional<View> around(Frame frame, View view) {
    Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
    Matrix4x3f mv = new Matrix4x3f();
    Vector3f point = new Vector3f();
    for (int command = 0; command < frame.commandCount(); command++) {
      Geometry geometry = frame.command(command).geometry();
      DrawState state = frame.state(command);
      if (geometry == null || state.target() != null || !state.drawsColor()) {
        continue;
      }
      frame.mv(command, mv);
      for (int element = 0; element < geometry.count(); element++) {
        Vertex vertex = geometry.vertex(geometry.index(element));
        if (mv.transformPosition(point.set(vertex.x(), vertex.y(), vertex.z())).isFinite()) {
          least.min(point);
          most.max(point);
        }
      }
    }
    if (!(most.x > least.x && most.y > least.y)) {
      return Optional.empty();
    }
    least.floor();
    most.ceil();
    Vec2 origin = new Vec2(view.origin().x() - least.x, view.origin().y() - least.y);
    int height = Math.max(side(most.y - least.y), Camera.LEAST_PERSPECTIVE_HEIGHT);
    return Optional.of(view.withSize(side(most.x - least.x), height).withOrigin(origin));
  }

  private static int side(float length) {
    return (int) Math.min(length, Limits.PIXELS_A_SIDE);
  }
}
