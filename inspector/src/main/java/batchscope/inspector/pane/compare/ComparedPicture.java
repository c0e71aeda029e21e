package batchscope.inspector.pane.compare;

import batchscope.inspector.analysis.shape.Segment;
import batchscope.inspector.pane.control.Channels;
import batchscope.inspector.pane.control.Images;
import batchscope.renderer.material.Pixels;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One picture of a comparison, with outlines over it. The wheel zooms and a drag pans. */
final class ComparedPicture extends Region {
  private static final int MOST_SIDE = 4096;
  private static final double MARGIN = 8;
  private static final double ZOOM_PER_SCROLLED_PIXEL = 1.006;

  private final Canvas canvas = new Canvas();
  private final ObjectProperty<Lens> lens;
  private @Nullable Image image;
  private int pictureWidth;
  private int pictureHeight;
  private int frameWidth = 1;
  private int frameHeight = 1;
  private List<Segment> outlines = List.of();
  private Point2D dragged = Point2D.ZERO;

  ComparedPicture(String id, ObjectProperty<Lens> lens) {
    this.lens = lens;
    setId(id);
    getStyleClass().add("picture");
    canvas.setManaged(false);
    getChildren().add(canvas);
    lens.addListener((property, before, after) -> paint());
    setOnScroll(
        event -> {
          Point2D at = shareAt(event.getX(), event.getY());
          double factor = Math.pow(ZOOM_PER_SCROLLED_PIXEL, event.getDeltaY());
          lens.set(lens.get().zoomed(factor, at.getX(), at.getY()));
        });
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
  }

  /** Shows a picture at the bottom left of a frame that is as large as {@code extent}. */
  void show(Pixels picture, Pixels extent) {
    image = Images.of(picture, false, Channels.RGB, MOST_SIDE);
    pictureWidth = picture.width();
    pictureHeight = picture.height();
    frameWidth = extent.width();
    frameHeight = extent.height();
    paint();
  }

  /** In the frame's pixels, from the bottom left. */
  void outline(List<Segment> segments) {
    outlines = segments;
    paint();
  }

  private void press(MouseEvent event) {
    dragged = new Point2D(event.getX(), event.getY());
    if (event.getClickCount() == 2) {
      lens.set(Lens.WHOLE);
    }
  }

  private void drag(MouseEvent event) {
    Point2D by =
        shareAt(dragged.getX(), dragged.getY()).subtract(shareAt(event.getX(), event.getY()));
    dragged = new Point2D(event.getX(), event.getY());
    lens.set(lens.get().moved(by.getX(), by.getY()));
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    paint();
  }

  /** Where the whole frame lies. */
  private Rectangle2D place() {
    double fit =
        Math.min((getWidth() - 2 * MARGIN) / frameWidth, (getHeight() - 2 * MARGIN) / frameHeight);
    double scale = Math.max(Double.MIN_NORMAL, fit) * lens.get().zoom();
    double width = frameWidth * scale;
    double height = frameHeight * scale;
    return new Rectangle2D(
        getWidth() / 2 - lens.get().x() * width,
        getHeight() / 2 - lens.get().y() * height,
        width,
        height);
  }

  private Point2D shareAt(double x, double y) {
    Rectangle2D place = place();
    return new Point2D(
        (x - place.getMinX()) / place.getWidth(), (y - place.getMinY()) / place.getHeight());
  }

  private void paint() {
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    if (image == null) {
      return;
    }
    Rectangle2D place = place();
    double scale = place.getWidth() / frameWidth;
    double left = place.getMinX();
    double bottom = place.getMaxY();
    pen.setImageSmoothing(scale < 2);
    pen.drawImage(
        image, left, bottom - pictureHeight * scale, pictureWidth * scale, pictureHeight * scale);
    pen.beginPath();
    for (Segment edge : outlines) {
      pen.moveTo(left + edge.x1() * scale, bottom - edge.y1() * scale);
      pen.lineTo(left + edge.x2() * scale, bottom - edge.y2() * scale);
    }
    // Light over dark shows on any picture.
    stroke(pen, Color.BLACK, 3.5);
    stroke(pen, Color.WHITE, 1.5);
  }

  private static void stroke(GraphicsContext pen, Color color, double width) {
    pen.setStroke(color);
    pen.setLineWidth(width);
    pen.stroke();
  }
}
