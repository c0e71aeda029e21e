package batchscope.app.window;

import batchscope.app.action.ActionControls;
import batchscope.app.action.SystemMenuBar;
import batchscope.app.attach.Attacher;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.WindowPlacement;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.game.ReachableGame;
import batchscope.app.saving.Autosave;
import batchscope.app.saving.Saver;
import batchscope.app.settings.Settings;
import batchscope.app.suggestion.SuggestionsModel;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.analysis.replay.ReplayCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Puts the window together. */
public final class MainWindow {
  private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

  private final Workspace workspace;
  private final Attacher attacher;

  /**
   * A window that keeps its settings and autosaves in {@code userFolder}.
   *
   * @param opening may open something, which then loads while the panes are built
   */
  public MainWindow(
      Stage stage,
      RenderThread renderer,
      Dialogs dialogs,
      Path userFolder,
      Consumer<Workspace> opening) {
    Settings settings = new Settings(userFolder);
    workspace =
        new Workspace(
            frame -> renderer.submit("shaders", backend -> ReplayCheck.problems(backend, frame)),
            settings::addRecent);
    opening.accept(workspace);
    BooleanProperty lightTheme = Theme.keptIn(settings);
    Saver saver = new Saver(workspace, dialogs, settings);
    guardEdits(stage, saver, new Autosave(workspace, userFolder), dialogs);
    Viewport viewport = new Viewport(renderer);
    SuggestionsModel suggestions = new SuggestionsModel(workspace, dialogs);
    WorkArea workArea =
        new WorkArea(
            workspace,
            viewport,
            renderer,
            suggestions,
            new DesignTools(stage, workspace, renderer, dialogs, settings),
            new DocumentTabs(workspace, saver::close));
    WindowActions actions =
        new WindowActions(
            stage, workspace, renderer, workArea, dialogs, saver, settings, lightTheme);
    attacher = actions.attacher();
    workArea.setOnOverview(actions.get("project-overview")::run);
    Node welcome =
        EmptyStates.welcome(
            List.of(
                actions.get("open"),
                actions.get("open-folder"),
                actions.get("new"),
                actions.get("attach")));
    workArea
        .visibleProperty()
        .bind(workspace.document().isNotNull().or(workspace.project().isNotNull()));
    welcome
        .visibleProperty()
        .bind(workArea.visibleProperty().not().and(workspace.progress().isNull()));

    StackPane centre = new StackPane(workArea, welcome, new NotificationBar(workspace));
    centre.setId("centre");
    acceptDrops(centre);
    MenuBar menuBar = ActionControls.menuBar(actions.menus());
    BorderPane root = new BorderPane(centre);
    root.setTop(
        new VBox(
            new StackPane(menuBar, workArea.modes().buttons()),
            new MainToolBar(actions, workspace, workArea, suggestions),
            actions.gameBar()));
    root.setBottom(new StatusBar(workspace, viewport, renderer));

    Scene scene = new Scene(root, Theme.FIRST_FILL);
    Theme.style(scene);
    ActionControls.installFurtherKeys(actions.menus(), scene);
    SystemMenuBar.useIfPresent(menuBar, scene);
    stage.setScene(scene);
    Carets.watch();
    WindowPlacement.centre(stage);
    SavedWindowLayout.keep(stage, workArea, settings);
    workArea.editorActions().editor().gridSettings().keepIn(settings);
    stage
        .titleProperty()
        .bind(
            workspace
                .document()
                .flatMap(Document::caption)
                .map(caption -> caption + " – Batchscope")
                .orElse("Batchscope"));
    workspace
        .document()
        .subscribe(
            (before, after) -> {
              if (before == null) {
                viewport.requestFocus();
              }
            });
  }

  public Workspace workspace() {
    return workspace;
  }

  void attach(ReachableGame game) {
    attacher.attach(game);
  }

  private void guardEdits(Stage stage, Saver saver, Autosave autosave, Dialogs dialogs) {
    workspace.onLeaving(() -> FileMenu.commitTyping(stage));
    stage.addEventHandler(
        WindowEvent.WINDOW_SHOWN,
        event -> Platform.runLater(() -> autosave.offerRecovery(dialogs)));
    stage.addEventFilter(
        WindowEvent.WINDOW_CLOSE_REQUEST,
        event -> {
          FileMenu.commitTyping(stage);
          event.consume();
          saver.confirmClosingAll(
              () -> {
                workspace.closeAll();
                stage.close();
              });
        });
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDDEN,
        event -> {
          // Where the window goes without the question, the autosaves must stay.
          autosave.stop();
          workspace.closeAll();
        });
  }

  private void acceptDrops(Node area) {
    area.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            area.pseudoClassStateChanged(DROPPING, true);
          }
        });
    area.setOnDragExited(event -> area.pseudoClassStateChanged(DROPPING, false));
    area.setOnDragDropped(
        event -> {
          event.getDragboard().getFiles().stream()
              .findFirst()
              .ifPresent(file -> workspace.open(file.toPath()));
          event.setDropCompleted(true);
        });
  }
}
