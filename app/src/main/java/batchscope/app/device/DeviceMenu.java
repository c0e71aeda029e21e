package batchscope.app.device;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.document.Document;
import batchscope.scenes.node.device.Device;
import batchscope.scenes.node.device.Screen;
import batchscope.scenes.node.device.Screen.Scaling;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The devices, orientations and scalings, for the document in front. */
public final class DeviceMenu {
  private static final PseudoClass PREVIEWING = PseudoClass.getPseudoClass("previewing");
  private static final String OWN_SIZE = "Design Size";

  private final ObservableValue<@Nullable Document> document;
  private final ObservableValue<Optional<Screen>> screen;
  private final ObservableValue<Boolean> possible;
  private final Submenu menu;

  public DeviceMenu(ObservableValue<@Nullable Document> document) {
    this.document = document;
    screen =
        document
            .flatMap(open -> open.viewState().screen())
            .map(Optional::of)
            .orElse(Optional.empty());
    possible =
        document
            .flatMap(open -> open.viewState().edition().map(unused -> open.scene().get()))
            .map(Scene::hasFrame)
            .orElse(false);
    List<MenuEntry> entries = new ArrayList<>();
    entries.add(
        option("design-size", OWN_SIZE, screen.map(Optional::isEmpty), () -> preview(null)));
    entries.add(MenuEntry.SEPARATOR);
    Device.COMMON.forEach(device -> entries.add(option(device)));
    entries.add(MenuEntry.SEPARATOR);
    entries.add(orientation("landscape", "Landscape", true));
    entries.add(orientation("portrait", "Portrait", false));
    entries.add(
        Submenu.of(
            "Scaling",
            option(Scaling.EXPAND, "Fixed Width or Height, Whichever Shows All"),
            option(Scaling.FIXED_HEIGHT, "Fixed Height"),
            option(Scaling.FIXED_WIDTH, "Fixed Width"),
            option(Scaling.UNSCALED, "Device Pixels")));
    menu = new Submenu("Device Preview", entries);
  }

  public Submenu menu() {
    return menu;
  }

  /** For the tool bar. It stands out while a device is previewed. */
  public MenuButton chooser() {
    MenuButton button = new MenuButton();
    button.setId("device");
    button.getStyleClass().add(Styles.FLAT);
    button.setFocusTraversable(false);
    button.setGraphic(new FontIcon(MaterialDesignT.TABLET_CELLPHONE));
    button.setAccessibleText("Device preview");
    button.setTooltip(new Tooltip("Preview on a device, with edge and percent layout applied"));
    menu.entries().forEach(entry -> button.getItems().add(ActionControls.item(entry)));
    button.disableProperty().bind(possible.map(can -> !can));
    screen.subscribe(
        shown -> {
          button.setText(shown.map(on -> on.device().name()).orElse(""));
          button.pseudoClassStateChanged(PREVIEWING, shown.isPresent());
        });
    return button;
  }

  private UiAction option(Device device) {
    return option(
        "device-" + Device.COMMON.indexOf(device),
        device.name() + "   " + device.longSide() + "×" + device.shortSide(),
        screen.map(shown -> shown.filter(on -> on.device().equals(device)).isPresent()),
        () -> preview(on(device)));
  }

  /** At first a device is held the way that the scene is designed. */
  private Screen on(Device device) {
    Vec2 design = requireNonNull(requireNonNull(document.getValue()).scene().get()).get(Scene.SIZE);
    return screen
        .getValue()
        .map(old -> new Screen(device, old.landscape(), old.scaling()))
        .orElse(new Screen(device, design.x() >= design.y(), Scaling.EXPAND));
  }

  private UiAction orientation(String id, String text, boolean landscape) {
    return variation(id, text, old -> new Screen(old.device(), landscape, old.scaling()));
  }

  private UiAction option(Scaling scaling, String text) {
    return variation(
        "scaling-" + scaling, text, old -> new Screen(old.device(), old.landscape(), scaling));
  }

  private UiAction variation(String id, String text, UnaryOperator<Screen> change) {
    return option(
            id,
            text,
            screen.map(shown -> shown.isPresent() && shown.map(change).equals(shown)),
            () -> screen.getValue().map(change).ifPresent(this::preview))
        .enabledWhen(screen.map(Optional::isPresent));
  }

  private UiAction option(
      String id, String text, ObservableValue<Boolean> chosen, Runnable choose) {
    return UiAction.choice(id, text, chosen, choose).enabledWhen(possible);
  }

  private void preview(@Nullable Screen chosen) {
    requireNonNull(document.getValue()).previewOn(chosen);
  }
}
