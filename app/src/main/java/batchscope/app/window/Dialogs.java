package batchscope.app.window;

import batchscope.app.action.Action;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.document.Workspace;
import batchscope.inspector.pane.control.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Every dialog that the window opens. */
final class Dialogs {
  private static final double MOST_HEIGHT = 560;

  private final Window owner;
  private @Nullable Path lastFolder;

  Dialogs(Window owner) {
    this.owner = owner;
  }

  Optional<Path> chooseFile() {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Open");
    chooser.setInitialDirectory(startFolder());
    // GTK matches letter case exactly.
    List<String> patterns =
        Workspace.suffixes().stream()
            .flatMap(suffix -> Stream.of("*" + suffix, "*" + suffix.toUpperCase(Locale.ROOT)))
            .toList();
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter("Scenes, projects and captures", patterns),
            new FileChooser.ExtensionFilter("All files", "*"));
    return remember(chooser.showOpenDialog(owner));
  }

  Optional<Path> chooseFolder() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Open Project Folder");
    chooser.setInitialDirectory(startFolder());
    return remember(chooser.showDialog(owner));
  }

  private File startFolder() {
    boolean exists = lastFolder != null && Files.isDirectory(lastFolder);
    return new File(exists ? String.valueOf(lastFolder) : System.getProperty("user.dir"));
  }

  private Optional<Path> remember(@Nullable File chosen) {
    Optional<Path> path = Optional.ofNullable(chosen).map(File::toPath);
    path.ifPresent(found -> lastFolder = found.getParent());
    return path;
  }

  void showShortcuts(List<Submenu> menus) {
    GridPane table = Controls.styled(new GridPane(), "facts");
    for (Submenu menu : menus) {
      List<Action> actions = menu.actions().filter(each -> !each.shortcuts().isEmpty()).toList();
      if (!actions.isEmpty()) {
        table.addRow(table.getRowCount(), Controls.label(menu.title().replace("_", ""), "group"));
      }
      for (Action action : actions) {
        String keys =
            action.shortcuts().stream()
                .map(KeyCombination::getDisplayText)
                .distinct()
                .collect(Collectors.joining("   or   "));
        table.addRow(
            table.getRowCount(),
            new Label(action.text().getValue()),
            Controls.label(keys, Controls.MUTED));
      }
    }
    ScrollPane scroll = Controls.scrolling(table);
    scroll.setPrefViewportHeight(MOST_HEIGHT);
    show("Keyboard Shortcuts", scroll);
  }

  void showAbout(List<Diagnosis.Line> lines) {
    GridPane table = Controls.styled(new GridPane(), "facts");
    for (Diagnosis.Line line : lines) {
      Label value = Controls.paragraph(line.value());
      value.setPrefWidth(440);
      table.addRow(table.getRowCount(), Controls.label(line.name(), Controls.MUTED), value);
    }
    show("About Batchscope", table);
  }

  private void show(String title, Node content) {
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle(title);
    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    dialog.show();
  }
}
