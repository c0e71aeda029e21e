package batchscope.inspector.control;

import javafx.geometry.Point2D;

/**
 * Where a picture lies in the viewport. Picture coordinates are pixels with y up; viewport
 * coordinates are JavaFX units with y down.
 *
 * @param zoom units to a pixel
 * @param left the viewport's x of the picture's left edge
 * @param bottom the viewport's y of the picture's bottom edge
 */
public record ViewTransform(double zoom, double left, double bottom) {
  public Point2D toViewport(double x, double y) {
    return new Point2D(left + x * zoom, bottom - y * zoom);
  }

  public Point2D toPicture(double x, double y) {
    return new Point2D((x - left) / zoom, (bottom - y) / zoom);
  }

  /** The nearest view whose picture begins on a device pixel, so that whole zooms stay crisp. */
  public ViewTransform snapped(double scale) {
    return new ViewTransform(
        zoom, Math.rint(left * scale) / scale, Math.rint(bottom * scale) / scale);
  }
}
