package batchscope.app.window;

import atlantafx.base.controls.Spacer;
import batchscope.app.action.ActionControls;
import batchscope.app.document.Workspace;
import batchscope.app.suggestion.OptimiseButton;
import batchscope.app.suggestion.SuggestionsModel;
import batchscope.app.timeline.PlaybackController;
import batchscope.inspector.analysis.FrameTotals;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.inspector.control.Controls;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The buttons used most, and the frame's totals. */
final class MainToolBar extends ToolBar {
  private static final PseudoClass ERRORS = PseudoClass.getPseudoClass("errors");
  private static final PseudoClass WARNINGS = PseudoClass.getPseudoClass("warnings");

  MainToolBar(
      WindowActions actions, Workspace workspace, WorkArea workArea, SuggestionsModel suggestions) {
    setId("tool-bar");
    ButtonBase zoom = ActionControls.button(actions.get("actual-size"));
    zoom.textProperty()
        .bind(
            workspace
                .document()
                .flatMap(document -> document.panZoom().view())
                .map(view -> Math.round(view.zoom() * 100) + "%")
                .orElse("100%"));
    getItems()
        .addAll(
            ActionControls.button(actions.get("new")),
            ActionControls.button(actions.get("open")),
            ActionControls.button(actions.get("save")),
            new Separator(Orientation.VERTICAL),
            tools(workArea),
            arranging(workArea),
            new Separator(Orientation.VERTICAL),
            outsideDesign(ActionControls.button(actions.get("zoom-out")), workArea),
            zoom,
            outsideDesign(ActionControls.button(actions.get("zoom-in")), workArea),
            ActionControls.button(actions.get("fit")),
            new Separator(Orientation.VERTICAL),
            outsideDesign(OverlayMenu.chooser(workArea.overlay()), workArea),
            workArea.devices().chooser(),
            new Spacer(),
            totals(workspace, workArea.playback(), () -> workArea.choose("problems")),
            new OptimiseButton(suggestions, () -> workArea.choose("suggestions")),
            new Separator(Orientation.VERTICAL),
            ActionControls.button(actions.get("light-theme")));
  }

  private static Node tools(WorkArea workArea) {
    HBox tools = new HBox();
    tools.setId("tools");
    workArea.editorActions().tools().stream()
        .map(ActionControls::button)
        .forEach(tools.getChildren()::add);
    return tools;
  }

  /** In Design, aligning takes this control's room. The View menu has it too. */
  private static Node outsideDesign(Node control, WorkArea workArea) {
    workArea.modes().mode().subscribe(mode -> Controls.show(control, mode != WindowMode.DESIGN));
    return control;
  }

  /** The debugger has no use for these, and needs their room. */
  private static Node arranging(WorkArea workArea) {
    HBox buttons = new HBox(new Separator(Orientation.VERTICAL));
    buttons.setId("arrange");
    workArea.editorActions().arranging().stream()
        .map(ActionControls::button)
        .forEach(buttons.getChildren()::add);
    workArea.modes().mode().subscribe(mode -> Controls.show(buttons, mode == WindowMode.DESIGN));
    return buttons;
  }

  private static Node totals(
      Workspace workspace, PlaybackController playback, Runnable showProblems) {
    var frame = workspace.document().flatMap(open -> open.inspection().frameProperty());
    Label draws = new Label();
    draws.setId("draw-total");
    draws.setMinWidth(USE_PREF_SIZE);
    draws.textProperty().bind(frame.map(FrameTotals::drawsOf));
    Label commands = new Label();
    commands
        .textProperty()
        .bind(frame.map(each -> "·  " + Formatting.count(each.commandCount(), "command") + "  ·"));
    Hyperlink problems = Controls.link("", showProblems);
    problems.setId("problem-total");
    problems.setMinWidth(USE_PREF_SIZE);
    problems.setFocusTraversable(false);
    workspace
        .document()
        .flatMap(open -> open.inspection().problemsProperty())
        .subscribe(found -> show(found, problems));
    HBox totals =
        Controls.styled(new HBox(draws, peak(playback, frame), commands, problems), "totals");
    totals.visibleProperty().bind(workspace.document().isNotNull());
    return totals;
  }

  /** It shows wherever the frame on show, or the first one, makes fewer draws. */
  private static Node peak(PlaybackController playback, ObservableValue<Frame> frame) {
    Hyperlink link = Controls.link("", playback::goToPeak);
    link.setId("peak-total");
    link.setMinWidth(USE_PREF_SIZE);
    link.setFocusTraversable(false);
    Controls.tip(link, "The most draw calls while the scene plays. Click to go there.");
    link.textProperty()
        .bind(playback.peak().map(peak -> "(peak " + Formatting.whole(peak.drawCalls()) + ")"));
    link.visibleProperty()
        .bind(frame.flatMap(shown -> playback.risesAbove(shown.drawCount())).orElse(false));
    link.managedProperty().bind(link.visibleProperty());
    return link;
  }

  private static void show(@Nullable List<Problem> found, Hyperlink link) {
    List<Problem> all = found == null ? List.of() : found;
    link.setText(
        all.isEmpty() ? "no problems" : Formatting.count(ProblemGroup.of(all).size(), "problem"));
    link.pseudoClassStateChanged(
        ERRORS, all.stream().anyMatch(p -> p.severity() == Severity.ERROR));
    link.pseudoClassStateChanged(
        WARNINGS, all.stream().anyMatch(p -> p.severity() == Severity.WARNING));
  }
}
