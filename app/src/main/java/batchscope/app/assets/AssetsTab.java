package batchscope.app.assets;

import batchscope.app.document.Document;
import batchscope.inspector.control.Controls;
import batchscope.scenes.tree.Scene;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.Tooltip;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The asset browser. It reads the folder when it comes into view, and when the window does. */
public final class AssetsTab extends Tab {
  private final ObservableValue<@Nullable Scene> scene;
  private final AssetList list;
  private Subscription following = Subscription.EMPTY;

  public AssetsTab(
      ObservableValue<@Nullable Document> document,
      AssetLibrary library,
      Consumer<AssetItem> onChoice) {
    super("Assets");
    setId("assets-tab");
    scene = document.flatMap(Document::scene);
    list = new AssetList(library, asset -> asset.kind().makesNode(), 2, onChoice);
    list.setId("assets");
    list.addToBar(kinds());
    scene.subscribe(unused -> follow());
    selectedProperty().subscribe((before, after) -> follow());
    list.sceneProperty()
        .flatMap(shown -> shown.windowProperty())
        .flatMap(Window::focusedProperty)
        .subscribe(
            (before, focused) -> {
              if (isSelected() && Boolean.TRUE.equals(focused)) {
                library.scan();
              }
            });
  }

  private void follow() {
    following.unsubscribe();
    boolean hasScene = scene.getValue() != null;
    following = isSelected() && hasScene ? list.follow() : Subscription.EMPTY;
    setContent(
        hasScene
            ? list
            : Controls.emptyState(
                MaterialDesignI.IMAGE_MULTIPLE_OUTLINE,
                "No scene is open",
                "A capture's images are in the Textures tab."));
  }

  private MenuButton kinds() {
    MenuButton menu = new MenuButton("All");
    menu.setId("asset-kind");
    menu.setTooltip(new Tooltip("The kind of asset to list"));
    BiConsumer<String, Predicate<AssetItem>> offer =
        (name, filter) -> {
          MenuItem item = new MenuItem(name);
          item.setOnAction(
              event -> {
                menu.setText(name);
                list.setFilter(filter);
              });
          menu.getItems().add(item);
        };
    offer.accept("All", asset -> asset.kind().makesNode());
    Arrays.stream(AssetItem.Kind.values())
        .filter(AssetItem.Kind::makesNode)
        .forEach(kind -> offer.accept(kind.plural, asset -> asset.kind() == kind));
    return menu;
  }
}
