package batchscope.app.device;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.document.Document;
import batchscope.inspector.control.Controls;
import batchscope.scenes.node.device.Device;
import batchscope.scenes.node.device.Screen;
import batchscope.scenes.node.device.Screen.Scaling;
import batchscope.scenes.node.widget.WidgetState;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The ways to preview the document in front: devices, scalings, widget states and backdrops. */
public final class DeviceMenu {
  private static final PseudoClass PREVIEWING = PseudoClass.getPseudoClass("previewing");
  private static final String OWN_SIZE = "Design Size";

  private final ObservableValue<@Nullable Document> document;
  private final ObservableValue<Optional<Screen>> screen;
  private final ObservableValue<Boolean> possible;
  private final Submenu menu;

  private final ObservableList<MenuEntry> entries = FXCollections.observableArrayList();
  private final DeviceList devices;

  /** {@code sideBySide} shows the scene on several screens at once. */
  public DeviceMenu(
      ObservableValue<@Nullable Document> document,
      DeviceList devices,
      BackdropMenu backdrops,
      Consumer<List<Screen>> sideBySide) {
    this.devices = devices;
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
    UiAction ownSize =
        option("design-size", OWN_SIZE, screen.map(Optional::isEmpty), () -> preview(null));
    List<MenuEntry> choices =
        List.of(
            UiAction.of(
                    "add-device",
                    "Add Device…",
                    () -> devices.askAndAdd().ifPresent(added -> preview(on(added))))
                .enabledWhen(possible),
            UiAction.of("remove-device", "Remove This Device", this::removeShown)
                .enabledWhen(
                    screen.map(
                        shown -> shown.map(Screen::device).filter(devices::isOwn).isPresent())),
            MenuEntry.SEPARATOR,
            orientation("landscape", "Landscape", true),
            orientation("portrait", "Portrait", false),
            scalings(),
            UiAction.of("side-by-side", "Ratios Side by Side", () -> sideBySide.accept(ratios()))
                .enabledWhen(possible),
            MenuEntry.SEPARATOR,
            Submenu.of(
                "Widgets",
                look(WidgetState.STORED, "As Stored"),
                look(WidgetState.PRESSED, "Pressed"),
                look(WidgetState.DISABLED, "Disabled")),
            backdrops.menu());
    Runnable list =
        () -> {
          List<MenuEntry> all = new ArrayList<>(List.of(ownSize, MenuEntry.SEPARATOR));
          devices.all().forEach(device -> all.add(option(device)));
          all.addAll(choices);
          entries.setAll(all);
        };
    list.run();
    devices.all().subscribe(list);
    menu = new Submenu("Preview", entries);
  }

  private Submenu scalings() {
    return Submenu.of(
        "Resolution Policy",
        option(Scaling.EXPAND, "Fixed Width or Height, Whichever Shows All"),
        option(Scaling.FIXED_HEIGHT, "Fixed Height"),
        option(Scaling.FIXED_WIDTH, "Fixed Width"),
        option(Scaling.SHOW_ALL, "Show All"),
        option(Scaling.NO_BORDER, "No Border"),
        option(Scaling.EXACT_FIT, "Exact Fit"),
        option(Scaling.UNSCALED, "Device Pixels"));
  }

  private UiAction look(WidgetState look, String text) {
    return UiAction.choice(
            "widgets-" + look,
            text,
            document.flatMap(open -> open.viewState().widgets()).map(look::equals).orElse(false),
            () -> requireNonNull(document.getValue()).previewWidgets(look))
        .enabledWhen(document.flatMap(Document::scene).map(scene -> true).orElse(false));
  }

  private void removeShown() {
    Device shown = screen.getValue().orElseThrow().device();
    preview(null);
    devices.remove(shown);
  }

  /** The squarest and the widest common screens, two between them, and the user's own. */
  private List<Screen> ratios() {
    List<String> telling = List.of("iPad 4:3", "Android 16:9", "iPhone 15", "Android 21:9");
    return devices.all().stream()
        .filter(device -> telling.contains(device.name()) || devices.isOwn(device))
        .sorted(
            Comparator.comparingDouble(device -> (double) device.longSide() / device.shortSide()))
        .map(this::on)
        .toList();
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
    Controls.tip(
        button, "Preview on a device, with widgets pressed or disabled, or over a backdrop");
    Runnable fill =
        () -> button.getItems().setAll(entries.stream().map(ActionControls::item).toList());
    fill.run();
    entries.subscribe(fill);
    button
        .disableProperty()
        .bind(document.flatMap(Document::scene).map(scene -> false).orElse(true));
    screen.subscribe(
        shown -> {
          button.setText(shown.map(on -> on.device().name()).orElse(""));
          button.pseudoClassStateChanged(PREVIEWING, shown.isPresent());
        });
    return button;
  }

  private UiAction option(Device device) {
    return option(
        "device-" + devices.all().indexOf(device),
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
