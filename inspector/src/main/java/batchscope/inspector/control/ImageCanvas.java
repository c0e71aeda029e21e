package batchscope.inspector.control;

import batchscope.inspector.analysis.shape.LineSegment;
import batchscope.renderer.material.Pixels;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A picture that can be panned and zoomed, with outlines over it. A double click fits it. */
public final class ImageCanvas extends Region {
  /** A larger picture is thinned out for display. */
  private static final int MOST_SIDE = 4096;

  private final Canvas canvas = new Canvas();
  private final PanZoom panZoom;
  private final Color outlineColor;
  private Point2D extent = new Point2D(1, 1);
  private Point2D size = Point2D.ZERO;
  private @Nullable Image image;
  private List<LineSegment> outlines = List.of();

  /** Canvases that share a {@code panZoom} move together. */
  public ImageCanvas(String id, PanZoom panZoom, Color outlineColor) {
    this.panZoom = panZoom;
    this.outlineColor = outlineColor;
    setId(id);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    canvas.setManaged(false);
    getChildren().add(canvas);
    PanZoom.install(this, () -> panZoom);
    panZoom.view().subscribe(this::paint);
    setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2) {
            panZoom.fit();
          }
        });
  }

  /** Sets the size of the area that is panned. The picture lies in its bottom-left corner. */
  public void setExtent(int width, int height) {
    extent = new Point2D(width, height);
    // Left to the layout, this would come too late for a label that shows the zoom.
    panZoom.setSizes(getWidth(), getHeight(), width, height);
    requestLayout();
  }

  public void setPicture(
      @Nullable Pixels picture, boolean premultiplied, TextureChannels channels) {
    image = picture == null ? null : FxImages.of(picture, premultiplied, channels, MOST_SIDE);
    size = picture == null ? extent : new Point2D(picture.width(), picture.height());
    paint();
  }

  /** The outlines are in pixels from the bottom-left corner. */
  public void setOutlines(List<LineSegment> segments) {
    outlines = segments;
    paint();
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    panZoom.setSizes(getWidth(), getHeight(), extent.getX(), extent.getY());
    paint();
  }

  private void paint() {
    GraphicsContext pen = canvas.getGraphicsContext2D();
    ViewTransform view = panZoom.view().get();
    Point2D corner = view.toViewport(0, size.getY());
    Point2D shown = size.multiply(view.zoom());
    pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    pen.setFill(FxImages.CHECKS);
    pen.fillRect(corner.getX(), corner.getY(), shown.getX(), shown.getY());
    pen.setImageSmoothing(view.zoom() < 1);
    pen.drawImage(image, corner.getX(), corner.getY(), shown.getX(), shown.getY());
    pen.beginPath();
    for (LineSegment edge : outlines) {
      Point2D from = view.toViewport(edge.x1(), edge.y1());
      Point2D to = view.toViewport(edge.x2(), edge.y2());
      pen.moveTo(from.getX(), from.getY());
      pen.lineTo(to.getX(), to.getY());
    }
    // A light line over a dark one shows on any picture.
    pen.setStroke(Color.gray(0, 0.7));
    pen.setLineWidth(3);
    pen.stroke();
    pen.setStroke(outlineColor);
    pen.setLineWidth(1.25);
    pen.stroke();
  }
}
