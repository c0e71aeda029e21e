package batchscope.app.suggestion;

import static java.util.Objects.requireNonNull;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import batchscope.app.document.Document;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.RemainingBreak;
import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The suggestions by draws saved, then the breaks that stay, with the chosen one in detail. */
public final class SuggestionsPane extends InspectorPane {
  static final String STYLESHEET =
      requireNonNull(SuggestionsPane.class.getResource("suggestions.css")).toExternalForm();

  private final SuggestionsModel suggestions;
  private final Label status = Controls.label("", Controls.MUTED);
  private final ProgressBar progress = Controls.styled(new ProgressBar(0), Styles.SMALL);
  private final Button action = Controls.styled(new Button(), Styles.SMALL);
  private final CheckBox reorder = new CheckBox("Also reorder siblings");
  private Subscription following = Subscription.EMPTY;
  private @Nullable OptimizerResult shown;

  private SuggestionsPane(SuggestionsModel suggestions, Inspection inspection) {
    super("suggestions-pane", inspection);
    this.suggestions = suggestions;
    getStylesheets().add(STYLESHEET);
    status.setId("suggestions-status");
    action.setId("suggestions-action");
    action.setMinWidth(USE_PREF_SIZE);
    reorder.setId("reorder");
    reorder.setMinWidth(USE_PREF_SIZE);
    reorder.setTooltip(
        new Tooltip(
            "Moves nodes past siblings that they never overlap, so that equal materials meet.\n"
                + "This holds only while the game keeps them apart too."));
    reorder.selectedProperty().bindBidirectional(suggestions.reorders());
    setTop(Controls.bar(progress, status, new Spacer(), reorder, action));
    // The suggestions outlast this pane, so it listens to them only while it is shown.
    sceneProperty().subscribe(scene -> follow(scene != null));
  }

  /**
   * The tab of a document. A capture has no scene to edit, so it gets advice for the game's code.
   */
  public static InspectorPane of(Document document, SuggestionsModel suggestions) {
    return document.scene().get() == null
        ? new AdvicePane(suggestions.adviceOn(document), document.inspection())
        : new SuggestionsPane(suggestions, document.inspection());
  }

  private void follow(boolean isShown) {
    following.unsubscribe();
    if (isShown) {
      suggestions.ensure();
      following =
          Subscription.combine(
              suggestions.findings().subscribe(unused -> refresh()),
              suggestions.activity().subscribe(unused -> refresh()),
              suggestions.isDue().subscribe(unused -> refresh()),
              suggestions.failure().subscribe(unused -> refresh()));
    }
  }

  @Override
  protected void refresh() {
    String activity = suggestions.activity().getValue();
    String failure = suggestions.failure().getValue();
    OptimizerResult findings = suggestions.findings().getValue();
    Controls.show(progress, activity != null);
    progress.setProgress(activity == null ? 0 : ProgressBar.INDETERMINATE_PROGRESS);
    status.setText(activity != null ? activity : summary(findings));
    action.setText(activity != null ? "Cancel" : findings == null ? "Search" : "Search Again");
    action.setOnAction(activity != null ? e -> suggestions.cancel() : e -> suggestions.search());
    if (failure != null) {
      setCenter(
          Controls.emptyState(
              MaterialDesignA.ALERT_CIRCLE_OUTLINE, "Nothing was changed", failure));
    } else if (findings == null) {
      setCenter(waiting(activity != null || suggestions.isDue().getValue()));
    } else if (!findings.equals(shown)) {
      setCenter(results(findings));
    }
    shown = failure == null ? findings : null;
  }

  private static String summary(@Nullable OptimizerResult findings) {
    if (findings == null) {
      return "";
    }
    return findings.offers().isEmpty()
        ? "Nothing to gain at "
            + Formatting.count(findings.before().frame().drawCount(), "draw")
            + "."
        : "Green is safe for the game's code. Amber could be noticed, so review it first.";
  }

  private static Node waiting(boolean searching) {
    return Controls.emptyState(
        MaterialDesignA.AUTO_FIX,
        searching ? "Looking for draws to save" : "Not searched yet",
        "Changes that the game's code or the eye could notice wait for your approval.");
  }

  private Node results(OptimizerResult findings) {
    List<SuggestionList.Entry> entries = new ArrayList<>();
    for (Suggestion offer : findings.offers()) {
      entries.add(
          new SuggestionList.Entry(
              "−" + Formatting.whole(offer.saved()),
              offer.needsApproval() ? "asks" : "saves",
              offer.title(),
              () -> new SuggestionView(findings.before(), offer, inspection, suggestions)));
    }
    List<RemainingBreak> left = findings.remainingBreaks();
    if (!left.isEmpty()) {
      String title = left.size() == 1 ? "Break that must stay" : "Breaks that must stay";
      entries.add(
          new SuggestionList.Entry(
              Formatting.whole(left.size()), "stays", title, () -> reasons(findings)));
    }
    if (entries.isEmpty()) {
      return Controls.emptyState(
          MaterialDesignC.CHECK_CIRCLE_OUTLINE, "No breaks", "This scene cannot take fewer draws.");
    }
    return new SuggestionList(entries);
  }

  private Node reasons(OptimizerResult findings) {
    ListView<RemainingBreak> list =
        new ListView<>(FXCollections.observableList(findings.remainingBreaks()));
    list.setId("remainder-rows");
    list.setCellFactory(unused -> new RemainderCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            chosen -> {
              if (chosen != null) {
                inspection.selectNodes(List.of(chosen.node().id()));
              }
            });
    BorderPane reasons = new BorderPane(Controls.styled(list, Tweaks.EDGE_TO_EDGE));
    if (findings.allowed().isPresent()) {
      String note =
          "The batches are numbered as they will be once the first suggestion is applied.";
      reasons.setTop(Controls.bar(Controls.label(note, Controls.MUTED)));
    }
    return reasons;
  }

  private static final class RemainderCell extends ListCell<RemainingBreak> {
    RemainderCell() {
      setPrefWidth(0);
      setWrapText(true);
    }

    @Override
    protected void updateItem(@Nullable RemainingBreak left, boolean empty) {
      super.updateItem(left, empty);
      setText(empty || left == null ? null : left.reason());
      setGraphic(empty || left == null ? null : BatchChip.of(left.draw()));
    }
  }
}
