package batchscope.inspector.control;

import batchscope.inspector.analysis.BatchColors;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;

/** A batch's number on its colour. */
public final class BatchChip extends Label {
  private static final CornerRadii CORNERS = new CornerRadii(4);

  public BatchChip() {
    getStyleClass().setAll("batch-chip");
    setTextFill(Controls.color(BatchColors.INK));
    setMinWidth(USE_PREF_SIZE);
  }

  public static BatchChip of(int draw) {
    BatchChip chip = new BatchChip();
    chip.show(draw);
    return chip;
  }

  public void show(int draw) {
    setText(Integer.toString(draw));
    setAccessibleText("batch " + draw);
    setBackground(
        new Background(new BackgroundFill(Controls.color(BatchColors.of(draw)), CORNERS, null)));
  }
}
