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
    return chooseFile("Open", "Scenes, projects and captures", Workspace.suffixes());
  }

  Optional<Path> chooseFile(String title, String kinds, List<String> suffixes) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(startFolder());
    // GTK matches letter case exactly.
    List<String> patterns =
        suffixes.stream()
            .flatMap(suffix -> Stream.of("*" + suffix, "*" + suffix.toUpperCase(Locale.ROOT)))
            .toList();
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(kinds, patterns),
            new FileChooser.ExtensionFilter("All files", "*"));
    return remember(chooser.showOpenDialog(owner));
  }

  /** A file to write, which ends in {@code suffix}. The user has agreed to replace it. */
  Optional<Path> chooseTarget(String title, String name, String suffix) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(startFolder());
    chooser.setInitialFileName(name + suffix);
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("*" + suffix, "*" + suffix));
    Optional<Path> chosen = remember(chooser.showSaveDialog(owner));
    if (chosen.isEmpty() || chosen.get().toString().toLowerCase(Locale.ROOT).endsWith(suffix)) {
      return chosen;
    }
    // GTK adds no suffix, and so has not asked about a file of the completed name.
    Path completed = Path.of(chosen.get() + suffix);
    return Files.exists(completed)
        ? chooseTarget(title, String.valueOf(chosen.get().getFileName()), suffix)
        : Optional.of(completed);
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
    dialog.setResizable(true);
    dialog.show();
    Placement.keepWhole(dialog.getDialogPane());
  }
}
