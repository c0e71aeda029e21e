package batchscope.app.window;

import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.dialog.Answer;
import batchscope.app.dialog.WindowPlacement;
import batchscope.inspector.control.Controls;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** The dialogs of the Help menu, which ask nothing. */
final class HelpDialogs {
  private static final double MOST_HEIGHT = 560;

  private final Window owner;

  HelpDialogs(Window owner) {
    this.owner = owner;
  }

  void showShortcuts(List<Submenu> menus) {
    GridPane table = Controls.styled(new GridPane(), "facts");
    for (Submenu menu : menus) {
      List<UiAction> actions = menu.actions().filter(each -> !each.shortcuts().isEmpty()).toList();
      if (!actions.isEmpty()) {
        table.addRow(table.getRowCount(), Controls.label(menu.title().replace("_", ""), "group"));
      }
      for (UiAction action : actions) {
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
    scroll.setPrefViewportWidth(600);
    show("Keyboard Shortcuts", scroll);
    scroll.requestFocus();
  }

  void showAbout(List<SystemInfo.Line> lines) {
    GridPane table = Controls.styled(new GridPane(), "facts");
    for (SystemInfo.Line line : lines) {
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
    dialog.getDialogPane().getButtonTypes().add(Answer.CLOSE.button());
    dialog.setResizable(true);
    dialog.show();
    WindowPlacement.keepInPlace(dialog.getDialogPane());
  }
}
