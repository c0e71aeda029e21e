package batchscope.app.action;

import atlantafx.base.theme.Styles;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.inspector.control.Controls;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the controls that stand for actions. */
public final class ActionControls {
  private ActionControls() {}

  public static MenuBar menuBar(List<Submenu> menus) {
    return new MenuBar(menus.stream().map(ActionControls::menu).toArray(Menu[]::new));
  }

  /** Show it directly: as a control's own menu it would take the menu bar's shortcuts over. */
  public static ContextMenu contextMenu(List<MenuEntry> entries) {
    return new ContextMenu(entries.stream().map(ActionControls::item).toArray(MenuItem[]::new));
  }

  /** A menu item carries one shortcut; this makes each action's others work too. */
  public static void installFurtherKeys(List<Submenu> menus, Scene scene) {
    for (UiAction action : menus.stream().flatMap(Submenu::actions).toList()) {
      action.shortcuts().stream()
          .skip(1)
          .forEach(keys -> scene.getAccelerators().put(keys, action::run));
    }
  }

  /** An ordinary button with the action's name. */
  public static Button textButton(UiAction action) {
    Button button = new Button();
    button.textProperty().bind(action.text());
    button.disableProperty().bind(action.disabled());
    button.setOnAction(event -> action.run());
    return button;
  }

  /** A flat button for a bar, with the action's icon, or its text where it has none. */
  public static ButtonBase button(UiAction action) {
    BooleanProperty state = action.state();
    ButtonBase button;
    if (state == null) {
      button = new Button();
      button.setOnAction(event -> action.run());
    } else {
      ToggleButton toggle = new ToggleButton();
      toggle.selectedProperty().bindBidirectional(state);
      button = toggle;
    }
    Ikon icon = action.icon();
    if (icon == null) {
      button.textProperty().bind(action.text());
    } else {
      button.setGraphic(new FontIcon(icon));
      button.getStyleClass().add(Styles.BUTTON_ICON);
    }
    Controls.tip(button, () -> action.text().getValue() + shortcutHint(action));
    button.setId(action.id());
    button.accessibleTextProperty().bind(action.text());
    button.disableProperty().bind(action.disabled());
    button.getStyleClass().add(Styles.FLAT);
    // The menus serve the keyboard, and a focused button would swallow the arrow keys.
    button.setFocusTraversable(false);
    return button;
  }

  private static String shortcutHint(UiAction action) {
    return action.shortcuts().stream()
        .findFirst()
        .map(keys -> "  (" + keys.getDisplayText() + ")")
        .orElse("");
  }

  private static Menu menu(Submenu submenu) {
    Menu menu = new Menu(submenu.title());
    Runnable fill =
        () -> menu.getItems().setAll(submenu.entries().stream().map(ActionControls::item).toList());
    fill.run();
    if (submenu.entries() instanceof ObservableList<?> changing) {
      changing.subscribe(fill);
    }
    return menu;
  }

  public static MenuItem item(MenuEntry entry) {
    if (entry instanceof Submenu submenu) {
      return menu(submenu);
    }
    return entry instanceof UiAction action ? actionItem(action) : new SeparatorMenuItem();
  }

  private static MenuItem actionItem(UiAction action) {
    BooleanProperty state = action.state();
    MenuItem item;
    if (state == null) {
      item = new MenuItem();
      item.setOnAction(event -> action.run());
    } else {
      CheckMenuItem check = new CheckMenuItem();
      check.selectedProperty().bindBidirectional(state);
      item = check;
    }
    item.setId(action.id() + "-item");
    // Names of files and nodes may hold underscores.
    item.setMnemonicParsing(false);
    item.textProperty().bind(action.text());
    item.disableProperty().bind(action.disabled());
    List<KeyCombination> shortcuts = action.shortcuts();
    if (!shortcuts.isEmpty()) {
      item.setAccelerator(shortcuts.get(0));
    }
    return item;
  }
}
