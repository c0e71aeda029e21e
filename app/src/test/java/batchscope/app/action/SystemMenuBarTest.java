package batchscope.app.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** Plays macOS's part: a key goes to the scene, and then fires the item that has it. */
class SystemMenuBarTest extends FxRobot {
  private final List<String> done = new ArrayList<>();
  private TextField field;
  private Pane canvas;
  private MenuItem selectAll;
  private CheckMenuItem grid;

  @BeforeEach
  void adaptMenus() throws Exception {
    FxToolkit.registerPrimaryStage();
    interact(
        () -> {
          field = new TextField("name");
          canvas = new Pane();
          selectAll = new MenuItem();
          selectAll.setAccelerator(KeyCombination.valueOf("Shortcut+A"));
          selectAll.setOnAction(event -> done.add("select all"));
          grid = new CheckMenuItem();
          grid.setAccelerator(KeyCombination.valueOf("G"));
          Scene scene = new Scene(new Pane(field, canvas));
          scene.getRoot().applyCss();
          SystemMenuBar.adaptShortcuts(List.of(new Menu("Edit", null, selectAll, grid)), scene);
        });
  }

  @Test
  void aShortcutThatAFieldHasUsedDoesNothingMore() {
    interact(() -> press(field, KeyCode.A, true));
    assertThat(field.getSelectedText()).isEqualTo("name");
    assertThat(done).isEmpty();

    interact(selectAll::fire);
    assertThat(done).as("a later click").hasSize(1);
  }

  @Test
  void elsewhereItActsOnce() {
    interact(() -> press(canvas, KeyCode.A, true));

    assertThat(done).containsExactly("select all");
  }

  @Test
  void aPlainLetterIsLeftToTheSceneSoThatItCanBeTyped() {
    assertThat(grid.getAccelerator()).isNull();
    interact(() -> press(field, KeyCode.G, false));
    assertThat(grid.isSelected()).isFalse();

    interact(() -> press(canvas, KeyCode.G, false));
    assertThat(grid.isSelected()).isTrue();
  }

  private void press(Node focused, KeyCode key, boolean shortcut) {
    boolean mac = OS.MAC.isCurrentOs();
    KeyEvent event =
        new KeyEvent(
            KeyEvent.KEY_PRESSED, "", "", key, false, shortcut && !mac, false, shortcut && mac);
    Event.fireEvent(focused, event);
    if (selectAll.getAccelerator().match(event)) {
      selectAll.fire();
    }
  }
}
