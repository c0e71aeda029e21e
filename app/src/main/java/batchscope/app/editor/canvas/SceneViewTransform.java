package batchscope.app.editor.canvas;

import batchscope.inspector.control.ViewTransform;
import batchscope.scenes.value.Vec2;
import javafx.geometry.Point2D;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Converts between the viewport and a scene whose root is at {@code origin} in the picture. */
public record SceneViewTransform(ViewTransform view, Vec2 origin) {
  public Point2D toViewport(Vector2dc point) {
    return view.toViewport(point.x() + origin.x(), point.y() + origin.y());
  }

  public Vector2d toScene(double x, double y) {
    Point2D pixel = view.toPicture(x, y);
    return new Vector2d(pixel.getX() - origin.x(), pixel.getY() - origin.y());
  }

  /** How much of the scene so many units of the viewport show. */
  double length(double units) {
    return units / view.zoom();
  }
}
