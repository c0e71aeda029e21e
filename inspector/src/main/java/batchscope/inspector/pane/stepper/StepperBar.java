package batchscope.inspector.pane.stepper;

import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.text.Formatting;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The step buttons, the scrubber and the current place. */
public final class StepperBar extends InspectorPane {
  private final Scrubber scrubber;
  private final Label place = Controls.label("", "place");

  public StepperBar(Inspection inspection) {
    super("stepper", inspection);
    scrubber = new Scrubber(inspection);
    place.setId("step-place");
    Controls.tip(place, "Commands and batches count from 0, as on the command line.");
    HBox buttons = new HBox();
    buttons.setAlignment(Pos.CENTER);
    for (StepAction step : StepAction.values()) {
      KeyCombination keys = KeyCombination.valueOf(step.keys());
      Button button =
          Controls.button(
              step.id(),
              step.icon(),
              step.title() + "  (" + keys.getDisplayText() + ")",
              () -> step.take(inspection));
      button.setFocusTraversable(false);
      buttons.getChildren().add(button);
      Controls.onKeys(this, keys, () -> step.take(inspection));
    }
    ToggleButton stops =
        Controls.iconic(
            new ToggleButton(),
            "stop-at-selection",
            MaterialDesignL.LAYERS_SEARCH_OUTLINE,
            "Draw only up to the selected command");
    stops.selectedProperty().bindBidirectional(inspection.stopsAtSelectionProperty());
    HBox.setHgrow(scrubber, Priority.ALWAYS);
    setCenter(Controls.bar(buttons, scrubber, place, stops));
  }

  @Override
  protected void refresh() {
    int count = inspection.frame().commandCount();
    getCenter().setDisable(count == 0);
    place.setText(
        inspection.command() == Inspection.NONE
            ? "all of " + Formatting.count(count, "command")
            : "command " + Formatting.place(inspection.command(), count));
    scrubber.setAccessibleText(place.getText());
    scrubber.requestLayout();
  }
}
