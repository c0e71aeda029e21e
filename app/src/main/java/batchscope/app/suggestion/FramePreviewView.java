package batchscope.app.suggestion;

import batchscope.app.suggestion.FramePreview.Outline;
import batchscope.inspector.analysis.BatchColors;
import batchscope.inspector.analysis.shape.LineSegment;
import batchscope.inspector.control.Controls;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** A frame's picture with each command outlined in its batch's colour, over a strip of batches. */
final class FramePreviewView extends Pane {
  private static final double CAPTION = 20;
  private static final double STRIP = 6;
  private static final double GAP = 3;

  private final FramePreview preview;
  private final Label caption;
  private final Canvas canvas = new Canvas();

  FramePreviewView(String title, FramePreview preview) {
    this.preview = preview;
    caption =
        Controls.label(
            title + ": " + Formatting.count(preview.frame().drawCount(), "draw"), Controls.HEADING);
    getChildren().addAll(caption, canvas);
    setMinSize(0, 0);
    setPrefSize(0, 0);
  }

  @Override
  protected void layoutChildren() {
    Camera camera = preview.frame().setup().camera();
    double room = Math.max(1, getHeight() - CAPTION - GAP - STRIP);
    double scale = Math.min(Math.max(1, getWidth()) / camera.width(), room / camera.height());
    double width = Math.floor(camera.width() * scale);
    double height = Math.floor(camera.height() * scale);
    double left = Math.floor((getWidth() - width) / 2);
    caption.autosize();
    caption.relocate(Math.max(0, Math.floor((getWidth() - caption.getWidth()) / 2)), 0);
    canvas.relocate(left, CAPTION);
    if (canvas.getWidth() != width || canvas.getHeight() != height + GAP + STRIP) {
      canvas.setWidth(width);
      canvas.setHeight(height + GAP + STRIP);
      GraphicsContext pen = canvas.getGraphicsContext2D();
      pen.clearRect(0, 0, width, height + GAP + STRIP);
      pen.drawImage(preview.image(), 0, 0, width, height);
      drawOutlines(pen, scale, height);
      pen.clearRect(0, height, width, GAP + STRIP);
      drawStrip(pen, width, height + GAP);
    }
  }

  private void drawOutlines(GraphicsContext pen, double scale, double height) {
    for (Outline outline : preview.outlines()) {
      pen.setStroke(Controls.color(BatchColors.of(outline.draw())));
      for (LineSegment line : outline.segments()) {
        pen.strokeLine(
            line.x1() * scale,
            height - line.y1() * scale,
            line.x2() * scale,
            height - line.y2() * scale);
      }
    }
  }

  private void drawStrip(GraphicsContext pen, double width, double top) {
    Frame frame = preview.frame();
    for (int x = 0; x < width && frame.commandCount() > 0; x++) {
      int draw = frame.drawOf((int) (x / width * frame.commandCount()));
      if (draw >= 0) {
        pen.setFill(Controls.color(BatchColors.of(draw)));
        pen.fillRect(x, top, 1, STRIP);
      }
    }
  }
}
