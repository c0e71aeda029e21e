package batchscope.app.properties;

import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.ScrubGesture;
import batchscope.app.properties.model.ValueText;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A number. Dragging across it changes it, as do Up and Down, and a click begins typing. */
final class NumberBox extends TextField {
  private static final double SLOP = 3;
  private static final double FINE = 0.1;

  private final PropertyField field;
  private final PropertyRow row;
  private @Nullable ScrubGesture scrub;
  private boolean held;
  private double lastX;
  private double steps;

  private NumberBox(PropertyField field, PropertyRow row) {
    this.field = field;
    this.row = row;
    getStyleClass().add("number-box");
  }

  static NumberBox of(PropertyField field, PropertyRow row) {
    NumberBox box = TextCommit.tie(new NumberBox(field, row), row, field, ValueText::number);
    box.addEventFilter(MouseEvent.MOUSE_PRESSED, box::press);
    box.addEventFilter(MouseEvent.MOUSE_DRAGGED, box::drag);
    box.addEventFilter(MouseEvent.MOUSE_RELEASED, box::release);
    box.addEventFilter(KeyEvent.KEY_PRESSED, box::step);
    box.sceneProperty().subscribe((before, after) -> Platform.runLater(box::finish));
    return box;
  }

  private void press(MouseEvent event) {
    // A dialog may have taken the last release.
    finish();
    held = !isFocused() && event.getButton() == MouseButton.PRIMARY;
    if (held) {
      row.requestFocus();
      lastX = event.getScreenX();
      steps = 0;
      event.consume();
    }
  }

  private void drag(MouseEvent event) {
    if (!held) {
      return;
    }
    event.consume();
    double moved = event.getScreenX() - lastX;
    if (scrub == null && Math.abs(moved) > SLOP) {
      scrub = new ScrubGesture(field);
    }
    if (scrub != null) {
      lastX = event.getScreenX();
      steps += moved * (event.isShiftDown() ? FINE : 1);
      scrub.moveBy(steps);
    }
  }

  private void release(MouseEvent event) {
    if (held) {
      event.consume();
      if (scrub == null) {
        requestFocus();
        selectAll();
      }
      finish();
    }
  }

  private void finish() {
    if (scrub != null) {
      scrub.finish();
    }
    scrub = null;
    held = false;
  }

  private void step(KeyEvent event) {
    if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
      int by = (event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1);
      row.attempt(() -> field.adjust(old -> ScrubGesture.stepped(field, old, by)));
      selectAll();
      event.consume();
    }
  }
}
