package batchscope.app.dialog;

import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;

/**
 * A button of a question. Its role places it as each platform does, and only a safe one is Enter.
 */
public enum Answer {
  SAVE("Save", ButtonData.YES),
  DISCARD("Don't Save", ButtonData.NO),
  SAVE_AS("Save As…", ButtonData.YES),
  SAVE_ANYWAY("Save Anyway", ButtonData.OTHER),
  REPLACE("Replace", ButtonData.NO),
  RELOAD("Reload", ButtonData.NO),
  RECOVER("Recover", ButtonData.YES),
  DELETE("Delete", ButtonData.NO),
  MOVE("Move", ButtonData.OK_DONE),
  ADD("Add", ButtonData.OK_DONE),
  LATER("Later", ButtonData.CANCEL_CLOSE),
  CANCEL("Cancel", ButtonData.CANCEL_CLOSE),
  CLOSE("Close", ButtonData.CANCEL_CLOSE);

  private final String text;
  private final ButtonData role;

  Answer(String text, ButtonData role) {
    this.text = text;
    this.role = role;
  }

  /** JavaFX's own would be in the system's language, unlike all around it. */
  public ButtonType button() {
    return new ButtonType(text, role);
  }
}
