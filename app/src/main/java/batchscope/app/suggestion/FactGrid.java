package batchscope.app.suggestion;

import batchscope.inspector.control.Controls;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Names, with what belongs to each beside it. */
final class FactGrid extends GridPane {
  FactGrid() {
    getStyleClass().add("offer-facts");
  }

  /** Adds nothing for an empty text. */
  void addFact(String name, String value) {
    if (!value.isEmpty()) {
      addFact(name, Controls.paragraph(value));
    }
  }

  void addFact(String name, Node value) {
    Label label = Controls.label(name, Controls.MUTED);
    label.setMinWidth(USE_PREF_SIZE);
    setValignment(label, VPos.TOP);
    setHgrow(value, Priority.ALWAYS);
    addRow(getRowCount(), label, value);
  }
}
