package batchscope.scenes.tree;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.measure.CommandBounds;
import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Vec2;
import java.util.Optional;

/** Fits a view around everything that a frame draws into the window. */
public final class ContentBounds {
  private ContentBounds() {}

  /** {@code view}, which {@code frame} was recorded with, moved and sized in whole pixels. */
  public static Optional<View> around(Frame frame, View view) {
    Bounds bounds = Bounds.NONE;
    for (int command = 0; command < frame.commandCount(); command++) {
      if (frame.state(command).target() == null) {
        bounds = bounds.union(CommandBounds.ofVertices(frame, command));
      }
    }
    if (!bounds.hasArea()) {
      return Optional.empty();
    }
    float left = (float) Math.floor(bounds.left());
    float bottom = (float) Math.floor(bounds.bottom());
    Vec2 origin = new Vec2(view.origin().x() - left, view.origin().y() - bottom);
    int height = Math.max(side(bounds.top() - bottom), Camera.LEAST_PERSPECTIVE_HEIGHT);
    return Optional.of(view.withSize(side(bounds.right() - left), height).withOrigin(origin));
  }

  private static int side(double length) {
    return (int) Math.min(Math.ceil(length), Limits.PIXELS_A_SIDE);
  }
}
