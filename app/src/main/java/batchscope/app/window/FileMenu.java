package batchscope.app.window;

import static batchscope.app.action.MenuEntry.SEPARATOR;

import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.attach.Attacher;
import batchscope.app.attach.pane.GameChooser;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.project.OverviewWindow;
import batchscope.app.saving.Exporter;
import batchscope.app.saving.Saver;
import batchscope.app.settings.Settings;
import batchscope.app.suggestion.ProjectTools;
import batchscope.app.viewport.RenderThread;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The File menu. */
final class FileMenu {
  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

  private final Stage stage;
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final Settings settings;
  private final Saver saver;
  private final Exporter exporter;

  FileMenu(Stage stage, Workspace workspace, Dialogs dialogs, Settings settings, Saver saver) {
    this.stage = stage;
    this.workspace = workspace;
    this.dialogs = dialogs;
    this.settings = settings;
    this.saver = saver;
    exporter = new Exporter(workspace, dialogs, settings, saver);
  }

  Submenu build(RenderThread renderer, Attacher attacher) {
    Runnable quit = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    FileKind openable = new FileKind("Scenes, projects and captures", Workspace.suffixes());
    ObservableValue<Boolean> publishable =
        Bindings.createBooleanBinding(
            () -> {
              Document open = workspace.document().get();
              return open == null
                  ? workspace.project().get() != null
                  : open.sceneFile().isPresent();
            },
            workspace.document(),
            workspace.project());
    ProjectTools project = new ProjectTools(stage, workspace, dialogs);
    return Submenu.of(
        "_File",
        UiAction.of("new", "New Scene", workspace::create)
            .icon(MaterialDesignF.FILE_PLUS_OUTLINE)
            .keys("Shortcut+N"),
        UiAction.of(
                "open",
                "Open…",
                () -> dialogs.chooseFile("Open", openable).ifPresent(workspace::open))
            .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
            .keys("Shortcut+O"),
        UiAction.of(
                "open-folder",
                "Open Project Folder…",
                () -> dialogs.chooseFolder("Open Project Folder", null).ifPresent(workspace::open))
            .keys("Shortcut+Shift+O"),
        recent(),
        UiAction.of("attach", "Attach to a Game…", () -> GameChooser.show(stage, attacher::attach))
            .keys("Shortcut+T"),
        onDocument("reload", "Reload", saver::reload).keys("Shortcut+R", "F5"),
        SEPARATOR,
        onScene("save", "Save", saver::save)
            .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
            .keys("Shortcut+S"),
        onScene("save-as", "Save As…", saver::saveAs).keys("Shortcut+Shift+S"),
        onDocument("export-png", "Export PNG…", open -> exporter.png(open, renderer))
            .keys("Shortcut+E"),
        UiAction.of("publish", "Publish…", this::publish)
            .enabledWhen(publishable)
            .keys("Shortcut+P"),
        SEPARATOR,
        new OverviewWindow(
                stage, workspace, dialogs, List.of(project.optimiseAll(), project.sheets()))
            .action(),
        project.optimiseAll(),
        project.sheets(),
        project.undo(),
        SEPARATOR,
        turning(
            "next-tab",
            "Next Tab",
            1,
            "Ctrl+Tab",
            MAC ? "Meta+Shift+Close Bracket" : "Ctrl+Page Down"),
        turning(
            "previous-tab",
            "Previous Tab",
            -1,
            "Ctrl+Shift+Tab",
            MAC ? "Meta+Shift+Open Bracket" : "Ctrl+Page Up"),
        onDocument("close", "Close", saver::close)
            .keys(MAC ? new String[] {"Shortcut+W"} : new String[] {"Shortcut+W", "Ctrl+F4"}),
        UiAction.of("quit", "Quit", quit).keys("Shortcut+Q"));
  }

  private void publish() {
    commitTyping(stage);
    exporter.publish();
  }

  private Submenu recent() {
    ObservableList<MenuEntry> entries = FXCollections.observableArrayList();
    UiAction clear =
        UiAction.of("clear-recent", "Clear the List", settings::clearRecent)
            .enabledWhen(settings.recent().map(files -> !files.isEmpty()));
    settings
        .recent()
        .subscribe(
            files -> {
              List<MenuEntry> lines = new ArrayList<>();
              for (Path file : files) {
                String text = file.getFileName() + "  –  " + file.getParent();
                lines.add(UiAction.of("recent-" + lines.size(), text, () -> workspace.open(file)));
              }
              lines.addAll(files.isEmpty() ? List.of(clear) : List.of(SEPARATOR, clear));
              entries.setAll(lines);
            });
    return new Submenu("Open Recent", entries);
  }

  /** A dock that has the focus would take these keys to turn its own tabs. */
  private UiAction turning(String id, String text, int step, String... keys) {
    UiAction action = onDocument(id, text, unused -> workspace.turn(step)).keys(keys);
    stage.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (action.shortcuts().stream().anyMatch(shortcut -> shortcut.match(event))) {
            event.consume();
            action.run();
          }
        });
    return action;
  }

  private UiAction onScene(String id, String text, Consumer<Document> effect) {
    return onDocument(id, text, effect)
        .enabledWhen(workspace.document().map(open -> open.sceneFile().isPresent()).orElse(false));
  }

  private UiAction onDocument(String id, String text, Consumer<Document> effect) {
    return WindowActions.onDocument(
        workspace,
        id,
        text,
        document -> {
          commitTyping(stage);
          effect.accept(document);
        });
  }

  /** A field makes its edit when it loses the focus, which a shortcut does not take from it. */
  static void commitTyping(Stage stage) {
    Node field = stage.getScene().getFocusOwner();
    if (field instanceof TextInputControl || field instanceof CodeArea) {
      // Where the field goes with its edit, as a tree's does, the focus stays with its holder.
      Stream.<Parent>iterate(field.getParent(), Objects::nonNull, Parent::getParent)
          .filter(Parent::isFocusTraversable)
          .findFirst()
          .orElse(stage.getScene().getRoot())
          .requestFocus();
      field.requestFocus();
    }
  }
}
