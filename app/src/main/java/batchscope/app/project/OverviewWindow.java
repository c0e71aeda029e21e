package batchscope.app.project;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.UiAction;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.ToolWindow;
import batchscope.app.document.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Shows the overview of the open project in a window of its own. */
public final class OverviewWindow {
  private final Stage owner;
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final List<UiAction> tools;
  private @Nullable Stage shown;

  /** It outlasts the window, so that the last figures show at once while new ones are counted. */
  private @Nullable OverviewModel model;

  /** {@code tools} become buttons in the window. */
  public OverviewWindow(Stage owner, Workspace workspace, Dialogs dialogs, List<UiAction> tools) {
    this.owner = owner;
    this.workspace = workspace;
    this.dialogs = dialogs;
    this.tools = tools;
  }

  public UiAction action() {
    return UiAction.of("project-overview", "Project Overview", this::show)
        .enabledWhen(workspace.project().map(open -> true).orElse(false))
        .icon(MaterialDesignV.VIEW_LIST_OUTLINE)
        .keys("Shortcut+Shift+P");
  }

  private void show() {
    if (shown != null) {
      shown.toFront();
      return;
    }
    Path source = workspace.projectFile();
    OverviewModel current =
        model != null && model.source().equals(source) ? model : new OverviewModel(source);
    model = current;
    String name = requireNonNull(workspace.project().get()).name();
    List<UiAction> buttons = new ArrayList<>(tools);
    buttons.add(UiAction.of("report", "Export Report…", () -> exportReport(current, name)));
    Stage stage =
        ToolWindow.show(
            owner, name + " – Project Overview", new OverviewPane(current, this::open, buttons));
    shown = stage;
    Subscription followsProject =
        workspace
            .project()
            .subscribe(
                () -> {
                  if (workspace.project().get() != null && workspace.projectFile().equals(source)) {
                    current.refresh();
                  } else {
                    stage.close();
                  }
                });
    stage.setOnHidden(
        event -> {
          shown = null;
          followsProject.unsubscribe();
          current.cancel();
        });
    current.refresh();
  }

  /** The window would cover the scene, so it gives way. */
  private void open(Path scene) {
    requireNonNull(shown).close();
    workspace.open(scene);
  }

  private void exportReport(OverviewModel of, String name) {
    dialogs
        .chooseTarget(
            "Export Report",
            of.source().resolveSibling(name + "-report.html"),
            List.of(FileKind.of("Web page", ".html")))
        .ifPresent(file -> of.exportReport(file, workspace.writes()));
  }
}
