package batchscope.inspector.control;

import java.util.Arrays;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The pan and zoom of a picture. Until the user moves it, it keeps the whole picture in view. */
public final class PanZoom {
  private static final double[] STOPS = {
    1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 1 / 3.0, 0.5, 2 / 3.0, 1, 1.5, 2, 3, 4, 6, 8, 12, 16,
    24, 32, 48, 64
  };
  private static final double MARGIN = 16;

  /** The scrolling that doubles the zoom: three notches of a wheel. */
  private static final double SCROLL_PER_DOUBLING = 120;

  /** How much of the picture stays in view, however far it is dragged. */
  private static final double GRIP = 32;

  private final ReadOnlyObjectWrapper<ViewTransform> view =
      new ReadOnlyObjectWrapper<>(new ViewTransform(1, 0, 0));
  private double areaWidth = 1;
  private double areaHeight = 1;
  private double pictureWidth = 1;
  private double pictureHeight = 1;
  private boolean fitted = true;
  private Point2D shift = Point2D.ZERO;
  private Point2D dragged = Point2D.ZERO;

  /** Lets the user drag {@code area} to pan, and scroll or pinch to zoom. */
  public static void install(Node area, Supplier<PanZoom> current) {
    area.setOnMousePressed(
        event -> current.get().dragged = new Point2D(event.getX(), event.getY()));
    area.setOnMouseDragged(event -> current.get().drag(area, event));
    area.setOnMouseReleased(event -> area.setCursor(null));
    area.setOnScroll(event -> current.get().scroll(event));
    area.setOnZoom(event -> current.get().zoomBy(event.getZoomFactor(), event));
  }

  private void drag(Node area, MouseEvent event) {
    if (!event.isStillSincePress()) {
      area.setCursor(Cursor.CLOSED_HAND);
      pan(event.getX() - dragged.getX(), event.getY() - dragged.getY());
      dragged = new Point2D(event.getX(), event.getY());
    }
  }

  private void scroll(ScrollEvent event) {
    if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
      pan(event.getDeltaX(), 0);
    } else if (event.getDeltaY() != 0) {
      zoomBy(Math.pow(2, event.getDeltaY() / SCROLL_PER_DOUBLING), event);
    }
  }

  private void zoomBy(double factor, GestureEvent about) {
    zoomTo(view.get().zoom() * factor, about.getX(), about.getY());
  }

  public ReadOnlyObjectProperty<ViewTransform> view() {
    return view.getReadOnlyProperty();
  }

  /** Sets the sizes of the viewport and the picture. What was in the middle stays there. */
  public void setSizes(double width, double height, double pixelsAcross, double pixelsUp) {
    double dx = (width - areaWidth) / 2 - shift.getX() * view.get().zoom();
    double dy = (height - areaHeight) / 2 + shift.getY() * view.get().zoom();
    shift = Point2D.ZERO;
    areaWidth = width;
    areaHeight = height;
    pictureWidth = pixelsAcross;
    pictureHeight = pixelsUp;
    if (fitted) {
      fit();
    } else {
      pan(dx, dy);
    }
  }

  /**
   * Says that the next picture has its content so many pixels further right and up. The view moves
   * with that picture, so that the content stands still, and no longer fits itself.
   */
  public void expectShift(double right, double up) {
    fitted = false;
    shift = shift.add(right, up);
  }

  public void fit() {
    fitted = true;
    double zoom =
        limited(
            Math.min(
                (areaWidth - 2 * MARGIN) / pictureWidth,
                (areaHeight - 2 * MARGIN) / pictureHeight));
    setView(
        new ViewTransform(
            zoom, (areaWidth - pictureWidth * zoom) / 2, (areaHeight + pictureHeight * zoom) / 2));
  }

  public void actualSize() {
    zoomTo(1, areaWidth / 2, areaHeight / 2);
  }

  public void zoomIn() {
    double zoom = view.get().zoom();
    double next = Arrays.stream(STOPS).filter(stop -> stop > zoom * 1.01).min().orElse(zoom);
    zoomTo(next, areaWidth / 2, areaHeight / 2);
  }

  public void zoomOut() {
    double zoom = view.get().zoom();
    double next = Arrays.stream(STOPS).filter(stop -> stop < zoom / 1.01).max().orElse(zoom);
    zoomTo(next, areaWidth / 2, areaHeight / 2);
  }

  /** Zooms, keeping the picture still at a point of the viewport. */
  public void zoomTo(double wanted, double x, double y) {
    double zoom = limited(wanted);
    Point2D still = view.get().toPicture(x, y);
    place(zoom, x - still.getX() * zoom, y + still.getY() * zoom);
  }

  public void pan(double dx, double dy) {
    ViewTransform old = view.get();
    place(old.zoom(), old.left() + dx, old.bottom() + dy);
  }

  private void place(double zoom, double left, double bottom) {
    fitted = false;
    double width = pictureWidth * zoom;
    double height = pictureHeight * zoom;
    double gripX = Math.min(GRIP, width);
    double gripY = Math.min(GRIP, height);
    setView(
        new ViewTransform(
            zoom,
            clamp(left, gripX - width, areaWidth - gripX),
            clamp(bottom, gripY, areaHeight + height - gripY)));
  }

  private void setView(ViewTransform next) {
    if (!next.equals(view.get())) {
      view.set(next);
    }
  }

  private static double limited(double zoom) {
    return clamp(zoom, STOPS[0], STOPS[STOPS.length - 1]);
  }

  private static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }
}
