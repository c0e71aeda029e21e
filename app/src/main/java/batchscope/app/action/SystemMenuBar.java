package batchscope.app.action;

import java.util.List;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Makes shortcuts behave in macOS's menu bar as they do in a window's own. That bar acts on a key
 * even if a text field has used it, so that ⌘V would paste both text and a node.
 */
public final class SystemMenuBar {
  private final Scene scene;

  /** The key press that is being handled, unless it got past every control. */
  private @Nullable KeyEvent taken;

  private SystemMenuBar(Scene scene) {
    this.scene = scene;
  }

  /** Moves the menus to the top of the screen, where the system has a bar for them. */
  public static void useIfPresent(MenuBar bar, Scene scene) {
    if (System.getProperty("os.name").startsWith("Mac")) {
      adaptShortcuts(bar.getMenus(), scene);
      bar.setUseSystemMenuBar(true);
    }
  }

  static void adaptShortcuts(List<Menu> menus, Scene scene) {
    SystemMenuBar keys = new SystemMenuBar(scene);
    // macOS gives a key to the scene and then to the menus, within one event.
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          keys.taken = event;
          Platform.runLater(() -> keys.taken = null);
        });
    scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> keys.taken = null);
    menus.forEach(keys::adapt);
  }

  private void adapt(MenuItem item) {
    KeyCombination keys = item.getAccelerator();
    if (item instanceof Menu menu) {
      menu.getItems().forEach(this::adapt);
    } else if (keys != null && keys.getShortcut() == KeyCombination.ModifierValue.DOWN) {
      yieldToControls(item, keys);
    } else if (keys != null) {
      // In the system's bar a plain letter would be caught before it could be typed.
      item.setAccelerator(null);
      scene.getAccelerators().put(keys, () -> choose(item));
    }
  }

  private void yieldToControls(MenuItem item, KeyCombination keys) {
    EventHandler<ActionEvent> action = item.getOnAction();
    if (action != null) {
      item.setOnAction(
          event -> {
            if (taken == null || !keys.match(taken)) {
              action.handle(event);
            }
          });
    }
  }

  private static void choose(MenuItem item) {
    if (!item.isDisable()) {
      if (item instanceof CheckMenuItem check) {
        check.setSelected(!check.isSelected());
      }
      item.fire();
    }
  }
}
