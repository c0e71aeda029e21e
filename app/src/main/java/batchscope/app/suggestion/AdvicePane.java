package batchscope.app.suggestion;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.advice.Advice;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The Suggestions tab of a capture: what to change in the game, in the order to follow it. */
final class AdvicePane extends InspectorPane {
  private final AdviceModel advice;
  private final Label status = Controls.label("");
  private final ProgressBar progress = Controls.styled(new ProgressBar(), Styles.SMALL);
  private final CheckBox others = new CheckBox();
  private final Button action = Controls.styled(new Button(), Styles.SMALL);
  private AdviceModel.@Nullable Findings shown;

  AdvicePane(AdviceModel advice, Inspection inspection) {
    super("suggestions-pane", inspection);
    this.advice = advice;
    getStylesheets().add(SuggestionsPane.STYLESHEET);
    status.setId("suggestions-status");
    action.setId("suggestions-action");
    action.setMinWidth(USE_PREF_SIZE);
    others.setId("advise-on-others");
    others.setMinWidth(USE_PREF_SIZE);
    others.setTooltip(
        new Tooltip(
            "Chooses the sheets over, and compares each change in, every open capture of this game."));
    others.selectedProperty().bindBidirectional(advice.usesOthers());
    setTop(Controls.bar(progress, status, new Spacer(), others, action));
    advice.findings().subscribe((before, after) -> show());
    advice.activity().subscribe((before, after) -> show());
    advice.failure().subscribe((before, after) -> show());
    sceneProperty()
        .subscribe(
            (before, after) -> {
              if (after == null) {
                advice.rest();
              }
            });
  }

  @Override
  protected void refresh() {
    advice.ensure();
    show();
  }

  private void show() {
    String activity = advice.activity().getValue();
    String failure = advice.failure().getValue();
    AdviceModel.Findings found = advice.findings().getValue();
    int more = advice.others().size();
    others.setText("With " + Formatting.count(more, "other capture"));
    Controls.show(others, more > 0);
    Controls.show(progress, activity != null);
    progress.setProgress(activity == null ? 0 : ProgressBar.INDETERMINATE_PROGRESS);
    status.setText(activity != null ? activity : found == null ? "" : found.report().summary());
    action.setText(activity != null ? "Cancel" : found == null ? "Search" : "Search Again");
    action.setOnAction(activity != null ? event -> advice.cancel() : event -> advice.search());
    if (failure != null) {
      setCenter(
          Controls.emptyState(
              MaterialDesignA.ALERT_CIRCLE_OUTLINE, "No advice could be worked out", failure));
    } else if (found == null) {
      setCenter(
          Controls.emptyState(
              MaterialDesignA.AUTO_FIX,
              activity != null ? "Looking for draws to save" : "Not searched yet",
              "Each change to the game's code is counted, and its picture compared with this frame's."));
    } else if (!found.equals(shown)) {
      setCenter(results(found));
    }
    shown = found;
  }

  private Node results(AdviceModel.Findings found) {
    List<SuggestionList.Entry> entries = new ArrayList<>();
    for (Advice each : found.report().advice()) {
      entries.add(
          new SuggestionList.Entry(
              each.saved() > 0 ? "−" + Formatting.whole(each.saved()) : "0",
              each.saved() > 0 ? "asks" : "stays",
              each.title(),
              () -> new AdviceView(each, found, advice, inspection)));
    }
    List<String> notes = found.report().notes();
    if (!notes.isEmpty()) {
      entries.add(
          new SuggestionList.Entry(
              Formatting.whole(notes.size()),
              "stays",
              "Left alone",
              () -> Controls.scrolling(Controls.paragraph(String.join("\n", notes), "offer"))));
    }
    return entries.isEmpty()
        ? Controls.emptyState(
            MaterialDesignC.CHECK_CIRCLE_OUTLINE,
            "No advice",
            "No change was found that saves a draw and keeps the picture. Why explains each break.")
        : new SuggestionList(entries);
  }
}
