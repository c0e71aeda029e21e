package batchscope.app.suggestion;

import atlantafx.base.theme.Styles;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.ImageCanvas;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/**
 * Before, after and their difference: all three, or one at a time in one place. They pan and zoom
 * together.
 */
final class PicturePairView extends BorderPane {
  private final PanZoom panZoom = new PanZoom();
  private final ToggleGroup choices = new ToggleGroup();
  private final Tiles tiles;

  PicturePairView(PicturePair comparison, int drawsBefore, int drawsAfter) {
    getStyleClass().add("comparison");
    tiles = new Tiles(comparison.before());
    VBox before =
        tile("before", "Before: " + Formatting.count(drawsBefore, "draw"), comparison.before());
    VBox after =
        tile("after", "After: " + Formatting.count(drawsAfter, "draw"), comparison.after());
    VBox difference = tile("difference", "Difference", comparison.difference());
    HBox buttons =
        new HBox(
            choice("All", Styles.LEFT_PILL, before, after, difference),
            choice("Before", Styles.CENTER_PILL, before),
            choice("After", Styles.CENTER_PILL, after),
            choice("Difference", Styles.RIGHT_PILL, difference));
    choices.selectToggle(choices.getToggles().get(0));
    choices
        .selectedToggleProperty()
        .subscribe((old, chosen) -> choices.selectToggle(chosen == null ? old : chosen));
    setTop(
        Controls.bar(
            buttons, Controls.label("Difference: " + comparison.summary(), Controls.MUTED)));
    setCenter(tiles);
  }

  private ToggleButton choice(String text, String shape, VBox... shown) {
    ToggleButton button = Controls.styled(new ToggleButton(text), Styles.SMALL, shape);
    button.setId("show-" + text.toLowerCase(Locale.ROOT));
    button.setMinWidth(USE_PREF_SIZE);
    button.setToggleGroup(choices);
    button
        .selectedProperty()
        .subscribe(
            selected -> {
              if (selected) {
                tiles.getChildren().setAll(shown);
              }
            });
    return button;
  }

  private VBox tile(String id, String caption, Pixels picture) {
    ImageCanvas canvas = new ImageCanvas("picture-" + id, panZoom, Color.WHITE);
    canvas.setExtent(picture.width(), picture.height());
    canvas.setPicture(picture, true, TextureChannels.RGB);
    VBox.setVgrow(canvas, Priority.ALWAYS);
    Label heading = Controls.label(caption, Controls.HEADING);
    heading.setTooltip(new Tooltip("Drag to pan, scroll to zoom, and double-click to fit."));
    return Controls.styled(new VBox(heading, canvas), "comparison-tile");
  }

  /** Lays out equal tiles in as many columns as make their pictures the largest. */
  private static final class Tiles extends Pane {
    /** What a tile's caption takes of its height. */
    private static final int CAPTION = 24;

    private final Pixels picture;

    Tiles(Pixels picture) {
      this.picture = picture;
      setMinSize(0, 0);
      setPrefSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
      int count = getChildren().size();
      int columns =
          IntStream.rangeClosed(1, count)
              .boxed()
              .max(Comparator.comparingDouble(this::scaleWith))
              .orElse(1);
      double width = Math.floor(getWidth() / columns);
      double height = Math.floor(getHeight() / rowsWith(columns));
      for (int i = 0; i < count; i++) {
        int row = i / columns;
        getChildren().get(i).resizeRelocate(i % columns * width, row * height, width, height);
      }
    }

    private int rowsWith(int columns) {
      return Math.max(1, (getChildren().size() + columns - 1) / columns);
    }

    private double scaleWith(int columns) {
      return Math.min(
          getWidth() / columns / picture.width(),
          (getHeight() / rowsWith(columns) - CAPTION) / picture.height());
    }
  }
}
