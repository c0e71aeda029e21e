package batchscope.app.suggestion;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.app.dialog.ToolWindow;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.command.Source;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.SceneSaving;
import batchscope.scenes.optimize.change.ChangeKind;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Subscription;

/** One suggestion: what it saves and costs, whom it concerns, and the frame before and after. */
final class SuggestionView extends HBox {
  private static final int NODES_LINKED = 3;

  private final Suggestion suggestion;
  private final SuggestionsModel suggestions;

  SuggestionView(
      FramePreview before,
      Suggestion suggestion,
      Inspection inspection,
      SuggestionsModel suggestions) {
    this.suggestion = suggestion;
    this.suggestions = suggestions;
    getStyleClass().add("offer");
    Button review =
        button(
            "review-suggestion",
            suggestion.needsApproval() ? "Review…" : "Enlarge…",
            "Shows before, after and their difference, large",
            this::review);
    Label title = Controls.label(suggestion.title(), Controls.HEADING);
    HBox heading = Controls.styled(new HBox(title, new Spacer(), review), "offer-heading");
    if (suggestion.needsApproval()) {
      review.getStyleClass().add(Styles.ACCENT);
    } else {
      heading
          .getChildren()
          .add(Controls.styled(applying("apply-suggestion", "Apply", () -> {}), Styles.SMALL));
    }
    ScrollPane scroll = Controls.scrolling(facts(inspection));
    scroll.setMinHeight(0);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    VBox text = Controls.styled(new VBox(heading, scroll), "offer-text");
    getChildren()
        .addAll(
            text,
            new FramePreviewView("Before", before),
            new FramePreviewView("After", suggestion.after()));
    for (Node preview : getChildren().subList(1, getChildren().size())) {
      setHgrow(preview, Priority.ALWAYS);
      preview.setCursor(Cursor.HAND);
      preview.setOnMouseClicked(event -> review());
    }
  }

  static Button button(String id, String text, String tip, Runnable action) {
    Button button = new Button(text);
    button.setId(id);
    button.setMinWidth(USE_PREF_SIZE);
    button.setTooltip(new Tooltip(tip));
    button.setOnAction(event -> action.run());
    return button;
  }

  private Button applying(String id, String text, Runnable first) {
    Runnable apply =
        () -> {
          first.run();
          suggestions.apply(suggestion);
        };
    return Controls.styled(
        button(id, text, "Makes the change as one step, which Undo takes back", apply),
        Styles.ACCENT);
  }

  private void review() {
    SceneSaving saving = suggestion.saving();
    BorderPane pane =
        new BorderPane(
            new PicturePairView(suggestion.comparison(), saving.before(), saving.after()));
    pane.getStylesheets().add(SuggestionsPane.STYLESHEET);
    Stage stage = ToolWindow.show(getScene().getWindow(), suggestion.title(), pane);
    Label caveats =
        Controls.paragraph(
            suggestion.needsApproval()
                ? OptimizerWords.caveats(suggestion.parts())
                : "Neither the game's code nor the eye can tell.");
    pane.setBottom(
        Controls.styled(
            new HBox(
                caveats,
                new Spacer(),
                button("close-review", "Cancel", "Leaves the scene as it is (Esc)", stage::close),
                applying("approve-suggestion", "Apply", stage::close)),
            "tool-footer"));
    pane.requestFocus();
    // A suggestion fits only the scene as it was examined.
    Subscription outdated = suggestions.findings().subscribe(stage::close);
    stage.setOnHidden(event -> outdated.unsubscribe());
  }

  private FactGrid facts(Inspection inspection) {
    FactGrid facts = new FactGrid();
    SceneSaving saving = suggestion.saving();
    facts.addFact("Could be noticed", OptimizerWords.caveats(suggestion.parts()));
    if (suggestion.has(ChangeKind.TEXT)) {
      TextChoices.addTo(facts, suggestions.text(), suggestions.dialogs());
    }
    if (suggestion.parts().size() > 1) {
      facts.addFact(
          "Changes",
          suggestion.parts().stream()
              .map(part -> part.kind().title())
              .collect(Collectors.joining("\n")));
    }
    facts.addFact(
        "Draws at the peak", OptimizerWords.change(saving.peakBefore(), saving.peakAfter()));
    facts.addFact(
        "Texture memory", OptimizerWords.memory(saving.bytesBefore(), saving.bytesAfter()));
    facts.addFact("Proof", proof());
    if (!suggestion.nodes().isEmpty()) {
      facts.addFact("Nodes", links(suggestion.nodes(), inspection));
    }
    facts.addFact("Files", String.join("\n", suggestion.patch().files().describe()));
    facts.addFact("Left alone", OptimizerWords.risks(suggestion.risks()));
    return facts;
  }

  private String proof() {
    if (suggestion.parts().stream().anyMatch(part -> part.kind().changesPicture())) {
      return "Meant to show: " + suggestion.comparison().summary();
    }
    String pictures = Formatting.count(suggestion.pictures(), "picture");
    return suggestion.levels() == 0
        ? "Identical in " + pictures
        : "Within " + Formatting.count(suggestion.levels(), "level") + " of 255 in " + pictures;
  }

  static Node links(List<Source> nodes, Inspection inspection) {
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
}
