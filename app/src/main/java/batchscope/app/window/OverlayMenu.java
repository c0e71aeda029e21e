package batchscope.app.window;

import atlantafx.base.theme.Styles;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.UiAction;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.control.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The choice of an overlay, as a submenu of View and as a button of the tool bar. */
final class OverlayMenu {
  private OverlayMenu() {}

  /** The keys 0 to 6 choose. Choosing the overlay that is on switches it off. */
  static MenuEntry.Submenu of(ObjectProperty<Overlay> chosen) {
    List<UiAction> actions = new ArrayList<>();
    for (Overlay overlay : Overlay.values()) {
      BooleanProperty on = new SimpleBooleanProperty();
      chosen.subscribe(now -> on.set(now == overlay));
      on.subscribe(
          (before, after) -> {
            if (after) {
              chosen.set(overlay);
            } else if (chosen.get() == overlay) {
              chosen.set(Overlay.NONE);
              on.set(overlay == Overlay.NONE);
            }
          });
      String id = "overlay-" + overlay.name().toLowerCase(Locale.ROOT);
      actions.add(UiAction.toggle(id, overlay.title(), on).keys(Integer.toString(actions.size())));
    }
    return new MenuEntry.Submenu("Overlay", actions);
  }

  static Node chooser(ObjectProperty<Overlay> chosen) {
    MenuButton button = new MenuButton("", new FontIcon(MaterialDesignL.LAYERS_OUTLINE));
    button.setId("overlay");
    button.getStyleClass().add(Styles.FLAT);
    button.setFocusTraversable(false);
    Controls.tip(button, "See batches, overdraw, triangles, clips or a screenshot  (0 to 6)");
    button.textProperty().bind(chosen.map(overlay -> "Overlay: " + overlay.title()));
    for (Overlay overlay : Overlay.values()) {
      MenuItem item = new MenuItem(overlay.title());
      item.setOnAction(event -> chosen.set(overlay));
      button.getItems().add(item);
    }
    return button;
  }
}
