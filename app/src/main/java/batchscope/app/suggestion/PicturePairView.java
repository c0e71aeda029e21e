package batchscope.app.suggestion;

import batchscope.inspector.control.Controls;
import batchscope.inspector.control.ImageCanvas;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Before, after and their difference, side by side. They pan and zoom together. */
final class PicturePairView extends HBox {
  PicturePairView(PicturePair comparison, int drawsBefore, int drawsAfter) {
    getStyleClass().add("comparison");
    PanZoom panZoom = new PanZoom();
    add("before", "Before: " + Formatting.count(drawsBefore, "draw"), comparison.before(), panZoom);
    add("after", "After: " + Formatting.count(drawsAfter, "draw"), comparison.after(), panZoom);
    add("difference", "Difference: " + comparison.summary(), comparison.difference(), panZoom);
  }

  private void add(String id, String caption, Pixels picture, PanZoom panZoom) {
    ImageCanvas canvas = new ImageCanvas("picture-" + id, panZoom, Color.WHITE);
    canvas.setExtent(picture.width(), picture.height());
    canvas.setPicture(picture, true, TextureChannels.RGB);
    VBox.setVgrow(canvas, Priority.ALWAYS);
    Label heading = Controls.label(caption, Controls.HEADING);
    heading.setTooltip(
        new Tooltip(caption + "\nDrag to pan, scroll to zoom, and double-click to fit."));
    VBox column = new VBox(heading, canvas);
    column.setPrefWidth(0);
    column.setMinWidth(0);
    setHgrow(column, Priority.ALWAYS);
    getChildren().add(column);
  }
}
