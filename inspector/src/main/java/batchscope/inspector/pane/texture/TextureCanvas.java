package batchscope.inspector.pane.texture;

import batchscope.inspector.analysis.shape.Segment;
import batchscope.inspector.pane.control.Images;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * An image that can be zoomed and dragged, with lines over it. It fits itself until it is moved.
 */
final class TextureCanvas extends Region {
  private static final double MARGIN = 6;
  private static final double ZOOM_STEP = 1.25;
  private static final double LEAST_ZOOM = 1 / 256.0;
  private static final double MOST_ZOOM = 128;
  private static final Color EDGE = Color.web("#ffd33d");

  private final Canvas canvas = new Canvas();
  private final DoubleProperty zoom = new SimpleDoubleProperty(1);
  private Point2D size = new Point2D(1, 1);

  /** Where the image's top-left corner is. */
  private Point2D corner = Point2D.ZERO;

  private Point2D grip = Point2D.ZERO;
  private boolean fits = true;
  private @Nullable Image image;
  private List<Segment> edges = List.of();

  /** Tells {@code onPoint} where the mouse is, in texels from the top left. */
  TextureCanvas(Consumer<Point2D> onPoint) {
    setId("texture-canvas");
    getStyleClass().add("texture-canvas");
    setMinSize(0, 0);
    setPrefSize(0, 0);
    setFocusTraversable(true);
    canvas.setManaged(false);
    getChildren().add(canvas);
    setOnMouseMoved(event -> onPoint.accept(at(event).subtract(corner).multiply(1 / zoom.get())));
    setOnMouseExited(event -> onPoint.accept(new Point2D(-1, -1)));
    setOnMousePressed(
        event -> {
          requestFocus();
          grip = at(event).subtract(corner);
        });
    setOnMouseDragged(event -> moveTo(at(event).subtract(grip)));
    setOnScroll(
        event ->
            zoomAbout(
                new Point2D(event.getX(), event.getY()),
                Math.pow(ZOOM_STEP, Math.signum(event.getDeltaY()))));
    setOnKeyTyped(
        event -> {
          switch (event.getCharacter()) {
            case "+", "=" -> zoomAbout(middle(), ZOOM_STEP);
            case "-" -> zoomAbout(middle(), 1 / ZOOM_STEP);
            case "1" -> actualSize();
            case "0" -> fit();
            default -> {}
          }
        });
  }

  private static Point2D at(MouseEvent event) {
    return new Point2D(event.getX(), event.getY());
  }

  private Point2D middle() {
    return new Point2D(getWidth() / 2, getHeight() / 2);
  }

  ReadOnlyDoubleProperty zoomProperty() {
    return zoom;
  }

  void reset(int width, int height) {
    size = new Point2D(width, height);
    fit();
  }

  void setImage(@Nullable Image shown) {
    image = shown;
    requestLayout();
  }

  void setEdges(List<Segment> inTexels) {
    edges = inTexels;
    requestLayout();
  }

  void fit() {
    fits = true;
    requestLayout();
  }

  void actualSize() {
    zoomAbout(middle(), 1 / zoom.get());
  }

  private void zoomAbout(Point2D point, double factor) {
    double before = zoom.get();
    zoom.set(Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, before * factor)));
    moveTo(point.add(corner.subtract(point).multiply(zoom.get() / before)));
  }

  private void moveTo(Point2D newCorner) {
    corner = newCorner;
    fits = false;
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    if (fits) {
      double fitting =
          Math.min(
              (getWidth() - 2 * MARGIN) / size.getX(), (getHeight() - 2 * MARGIN) / size.getY());
      zoom.set(Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, fitting)));
      corner = middle().subtract(size.multiply(zoom.get() / 2));
    }
    paint(canvas.getGraphicsContext2D(), corner.getX(), corner.getY(), zoom.get());
  }

  private void paint(GraphicsContext graphics, double left, double top, double scale) {
    graphics.clearRect(0, 0, getWidth(), getHeight());
    graphics.setFill(Images.CHECKS);
    graphics.fillRect(left, top, size.getX() * scale, size.getY() * scale);
    if (image != null) {
      graphics.setImageSmoothing(scale < 1);
      graphics.drawImage(image, left, top, size.getX() * scale, size.getY() * scale);
    }
    graphics.beginPath();
    for (Segment edge : edges) {
      graphics.moveTo(left + edge.x1() * scale, top + edge.y1() * scale);
      graphics.lineTo(left + edge.x2() * scale, top + edge.y2() * scale);
    }
    stroke(graphics, Color.gray(0, 0.5), 2.5);
    stroke(graphics, EDGE, 1);
  }

  private static void stroke(GraphicsContext graphics, Color color, double width) {
    graphics.setStroke(color);
    graphics.setLineWidth(width);
    graphics.stroke();
  }
}
