package batchscope.app.viewport;

import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.control.ViewTransform;
import javafx.geometry.Point2D;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A box around the pixel whose history is shown, large enough to find at any zoom. */
final class PixelMark extends Rectangle {
  private static final double LEAST_SIDE = 9;

  PixelMark() {
    setId("pixel-mark");
    setManaged(false);
    setMouseTransparent(true);
    setVisible(false);
  }

  void show(@Nullable Pixel pixel, ViewTransform view) {
    setVisible(pixel != null);
    if (pixel != null) {
      Point2D centre = view.toViewport(pixel.x() + 0.5, pixel.y() + 0.5);
      double side = Math.max(LEAST_SIDE, view.zoom());
      setX(Math.rint(centre.getX() - side / 2));
      setY(Math.rint(centre.getY() - side / 2));
      setWidth(side);
      setHeight(side);
    }
  }
}
