package batchscope.app.suggestion;

import batchscope.app.action.UiAction;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.ToolWindow;
import batchscope.app.document.ProjectHistory;
import batchscope.app.document.Workspace;
import batchscope.scenes.format.csb.Csb;
import java.nio.file.Path;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The commands that change a whole project: Optimise All, its sheets, and undoing either. */
public final class ProjectTools {
  private final Window owner;
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final ProjectHistory history;

  public ProjectTools(Window owner, Workspace workspace, Dialogs dialogs) {
    this.owner = owner;
    this.workspace = workspace;
    this.dialogs = dialogs;
    history = workspace.projectHistory();
  }

  public UiAction optimiseAll() {
    return onProject(
            "optimise-all",
            "Optimise All…",
            () -> {
              OptimiseAllModel model = new OptimiseAllModel(workspace.projectFile(), history);
              show("Optimise All", new OptimiseAllPane(model, dialogs), model::cancel);
              model.search();
            })
        .icon(MaterialDesignA.AUTO_FIX);
  }

  public UiAction sheets() {
    return onProject(
        "sheets",
        "Sheets…",
        () -> {
          SheetsModel model = new SheetsModel(workspace.projectFile(), history);
          show("Sheets", new SheetsPane(model, dialogs), model::cancel);
          model.read(null);
        });
  }

  public UiAction undo() {
    return UiAction.of(
            "undo-project-change",
            "Undo Project Change",
            () ->
                history.undo(
                    () -> workspace.showNote("The project's files are as they were."),
                    workspace::showFailure))
        .named(history.undoName())
        .enabledWhen(history.canUndo());
  }

  /** A folder of published scenes has no sources to change. */
  private UiAction onProject(String id, String text, Runnable effect) {
    return UiAction.of(id, text, effect)
        .enabledWhen(
            workspace
                .project()
                .map(project -> project.scenes().stream().noneMatch(Csb::isPublished))
                .orElse(false));
  }

  private void show(String title, Region pane, Runnable closed) {
    pane.getStylesheets().add(SuggestionsPane.STYLESHEET);
    Stage stage =
        ToolWindow.show(owner, title + " – " + workspace.projectFile().getFileName(), pane);
    Path shown = workspace.projectFile();
    Subscription closesWithProject =
        workspace
            .project()
            .subscribe(
                (before, after) -> {
                  if (after == null || !shown.equals(workspace.projectFile())) {
                    stage.close();
                  }
                });
    stage.setOnHidden(
        event -> {
          closesWithProject.unsubscribe();
          closed.run();
        });
  }
}
