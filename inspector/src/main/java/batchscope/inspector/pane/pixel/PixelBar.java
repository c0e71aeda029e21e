package batchscope.inspector.pane.pixel;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.pixel.PixelHistory;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;

/** The pixel's coordinates, which can be changed, and what its history comes to. */
final class PixelBar extends HBox {
  private final Inspection inspection;
  private final SpinnerValueFactory.IntegerSpinnerValueFactory x =
      new SpinnerValueFactory.IntegerSpinnerValueFactory(0, 0);
  private final SpinnerValueFactory.IntegerSpinnerValueFactory y =
      new SpinnerValueFactory.IntegerSpinnerValueFactory(0, 0);
  private final Label target = Controls.label("", Controls.MUTED);
  private final Label color = Controls.label("", Controls.MONO);
  private final Label summary = Controls.label("", Controls.MUTED);
  private final Label caveat = Controls.label("", Styles.WARNING);
  private boolean following;

  PixelBar(Inspection inspection) {
    this.inspection = inspection;
    getStyleClass().add("bar");
    color.setId("pixel-color");
    color.setMinWidth(USE_PREF_SIZE);
    summary.setId("pixel-summary");
    caveat.setId("pixel-caveat");
    getChildren()
        .addAll(field("x", x), field("y", y), target, new Spacer(), caveat, summary, color);
  }

  private Node field(String axis, SpinnerValueFactory<Integer> values) {
    Spinner<Integer> spinner = new Spinner<>(values);
    spinner.setId("pixel-" + axis);
    spinner.setAccessibleText("Pixel " + axis);
    spinner.setEditable(true);
    spinner
        .getEditor()
        .setTextFormatter(
            new TextFormatter<>(
                edit -> edit.getControlNewText().matches("[0-9]{0,5}") ? edit : null));
    values.valueProperty().subscribe((before, after) -> choose());
    // Enter on the very numbers that stand there before a pixel is chosen changes no value.
    spinner.getEditor().addEventHandler(ActionEvent.ACTION, event -> choose());
    Label label = new Label(axis, spinner);
    label.setContentDisplay(ContentDisplay.RIGHT);
    label.setMinWidth(USE_PREF_SIZE);
    return label;
  }

  private void choose() {
    Pixel pixel = inspection.pixel();
    // An emptied field has no value.
    if (!following && x.getValue() != null && y.getValue() != null) {
      inspection.selectPixel(
          new Pixel(
              pixel == null ? null : pixel.target(),
              Math.min(x.getValue(), x.getMax()),
              Math.min(y.getValue(), y.getMax())));
    }
  }

  /** Leaves only the fields, so that the keyboard can choose a first pixel. */
  void showNone() {
    place(new Pixel(null, 0, 0));
    List.of(summary, color, caveat).forEach(label -> label.setText(""));
    color.setGraphic(null);
  }

  /** While its history is being found. */
  void show(Pixel pixel) {
    place(pixel);
    summary.setText("Tracing…");
  }

  private void place(Pixel pixel) {
    Box extent = pixel.extent(inspection.frame());
    following = true;
    x.setMax(extent.width() - 1);
    y.setMax(extent.height() - 1);
    x.setValue(pixel.x());
    y.setValue(pixel.y());
    following = false;
    target.setText(pixel.target() == null ? "of the window" : "of " + pixel.target());
  }

  void show(PixelHistory history) {
    long rejected =
        history.touches().stream().filter(touch -> touch.outcome().isRejection()).count();
    summary.setText(
        Formatting.count(history.touches().size(), "command")
            + (rejected == 0 ? "" : ", " + Formatting.whole(rejected) + " rejected")
            + " · ends as");
    color.setText(Formatting.color(history.finalColor()));
    color.setGraphic(Swatch.of(history.finalColor()));
    List<String> caveats = new ArrayList<>();
    if (history.truncated()) {
      caveats.add("Only the last " + Formatting.whole(PixelHistory.MOST_TOUCHES) + " are listed.");
    }
    history
        .firstCallback()
        .ifPresent(command -> caveats.add("Incomplete from command " + command + ", a callback."));
    caveat.setText(String.join(" ", caveats));
  }
}
