package batchscope.app.suggestion;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.app.suggestion.OptimizerResult.Offer;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.command.Source;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.Suggestion;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One suggestion: what it saves and costs, whom it concerns, and the frame before and after. */
final class SuggestionView extends HBox {
  private static final int NODES_LINKED = 3;

  private final GridPane facts = Controls.styled(new GridPane(), "offer-facts");

  SuggestionView(
      FramePreview before, Offer offer, Inspection inspection, SuggestionsModel suggestions) {
    getStyleClass().add("offer");
    Suggestion suggestion = offer.suggestion();
    addFacts(suggestion, inspection);

    Button apply = Controls.styled(new Button("Apply"), Styles.ACCENT, Styles.SMALL);
    apply.setId("apply-suggestion");
    apply.setMinWidth(USE_PREF_SIZE);
    apply.setTooltip(new Tooltip("Makes the change as one step, which Undo takes back"));
    apply.setOnAction(event -> suggestions.apply(suggestion));
    Label title = Controls.label(suggestion.title(), Controls.HEADING);
    HBox heading = Controls.styled(new HBox(title, new Spacer(), apply), "offer-heading");
    ScrollPane scroll = Controls.scrolling(facts);
    scroll.setMinHeight(0);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    VBox text = Controls.styled(new VBox(heading, scroll), "offer-text");

    getChildren()
        .addAll(
            text,
            new FramePreviewView("Before", before),
            new FramePreviewView("After", offer.after()));
    getChildren().stream().skip(1).forEach(preview -> setHgrow(preview, Priority.ALWAYS));
  }

  private void addFacts(Suggestion suggestion, Inspection inspection) {
    if (suggestion.parts().size() > 1) {
      add(
          "Changes",
          suggestion.parts().stream()
              .map(part -> part.kind().title())
              .collect(Collectors.joining("\n")));
    }
    add(
        "Texture memory",
        Formatting.bytes(suggestion.before().textureBytes())
            + " → "
            + Formatting.bytes(suggestion.after().textureBytes()));
    String pictures = Formatting.count(suggestion.pictures(), "picture");
    add(
        "Proof",
        suggestion.levels() == 0
            ? "Identical in " + pictures
            : "Within "
                + Formatting.count(suggestion.levels(), "level")
                + " of 255 in "
                + pictures);
    add("Nodes", links(suggestion.nodes(), inspection));
    Set<String> files = suggestion.patch().files().keySet();
    if (!files.isEmpty()) {
      add("New files", String.join("\n", files));
    }
  }

  private static Node links(List<Source> nodes, Inspection inspection) {
    FlowPane links = Controls.styled(new FlowPane(), "links");
    links.setPrefWrapLength(0);
    for (Source node : nodes.subList(0, Math.min(NODES_LINKED, nodes.size()))) {
      links
          .getChildren()
          .add(Controls.link(node.label(), () -> inspection.selectNodes(List.of(node.id()))));
    }
    if (nodes.size() > 1) {
      List<Long> ids = nodes.stream().map(Source::id).toList();
      Node all =
          Controls.link(
              "Select all " + Formatting.whole(ids.size()), () -> inspection.selectNodes(ids));
      all.setId("select-concerned");
      links.getChildren().add(all);
    }
    return links;
  }

  private void add(String name, String value) {
    add(name, Controls.paragraph(value));
  }

  private void add(String name, Node value) {
    Label label = Controls.label(name, Controls.MUTED);
    label.setMinWidth(USE_PREF_SIZE);
    GridPane.setValignment(label, VPos.TOP);
    GridPane.setHgrow(value, Priority.ALWAYS);
    facts.addRow(facts.getRowCount(), label, value);
  }
}
