package batchscope.inspector.pane.command;

import batchscope.inspector.analysis.CommandFact;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Facts, one below the other. It takes no room while it has none. */
final class FactSection extends VBox {
  private final List<FactRow> rows = new ArrayList<>();

  FactSection(String heading) {
    getStyleClass().add("fact-section");
    if (!heading.isEmpty()) {
      Label label = Controls.label(heading, Controls.HEADING, "section");
      label.setMaxWidth(Double.MAX_VALUE);
      getChildren().add(label);
    }
  }

  void show(List<CommandFact> facts, FrameCommand command) {
    if (!rows.stream()
        .map(FactRow::name)
        .toList()
        .equals(facts.stream().map(CommandFact::name).toList())) {
      getChildren().removeAll(rows);
      rows.clear();
      facts.forEach(fact -> rows.add(new FactRow(fact.name())));
      getChildren().addAll(rows);
    }
    for (int row = 0; row < rows.size(); row++) {
      rows.get(row).show(facts.get(row), command);
    }
    Controls.show(this, !facts.isEmpty());
  }
}
