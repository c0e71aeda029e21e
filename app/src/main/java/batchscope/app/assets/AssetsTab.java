package batchscope.app.assets;

import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.UiAction;
import batchscope.app.document.Document;
import batchscope.inspector.control.Controls;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.tree.Scene;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tab;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The asset browser. It reads the folder when it comes into view, and when the window does. */
public final class AssetsTab extends Tab {
  private final ObservableValue<@Nullable Scene> scene;
  private final AssetLibrary library;
  private final AssetOrganiser organiser;
  private final AssetList list;
  private final MenuButton kinds = new MenuButton("All");
  private final HBox trail = Controls.styled(new HBox(), "trail");
  private Subscription following = Subscription.EMPTY;

  /** The folder, with a slash at its end, or the sheet that is listed. */
  private String place = "";

  public AssetsTab(
      ObservableValue<@Nullable Document> document,
      AssetLibrary library,
      AssetOrganiser organiser,
      Consumer<AssetItem> onChoice) {
    super("Assets");
    setId("assets-tab");
    this.library = library;
    this.organiser = organiser;
    scene = document.flatMap(Document::scene);
    list =
        new AssetList(
            library,
            asset -> true,
            2,
            asset -> asset.inside().ifPresentOrElse(this::enter, () -> onChoice.accept(asset)));
    list.setId("assets");
    list.rows().getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.rows().setContextMenu(menu());
    list.addToBar(kinds());
    list.addToBar(
        Controls.button(
            "import-assets",
            MaterialDesignT.TRAY_ARROW_DOWN,
            "Import files into this folder",
            () -> organiser.askAndImport(folder())));
    list.setTop(new VBox(list.getTop(), trail));
    Controls.onKeys(
        list.rows(), KeyCombination.valueOf("F2"), () -> organiser.askAndMove(list.selected()));
    Controls.onKeys(
        list.rows(),
        KeyCombination.valueOf("Backspace"),
        () -> enter(place.replaceFirst("[^/]*/?$", "")));
    acceptDrops(list.rows(), this::folderUnder);
    scene.map(shown -> shown.assets().root()).subscribe(unused -> enter(""));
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
    if (!isSelected() && getContent() == null) {
      return;
    }
    setContent(
        hasScene
            ? list
            : Controls.emptyState(
                MaterialDesignI.IMAGE_MULTIPLE_OUTLINE,
                "No scene is open",
                "A capture's images are in the Textures tab."));
  }

  private void enter(String folderOrSheet) {
    place = folderOrSheet;
    kinds.setText("All");
    list.clearSearch();
    list.show(asset -> true, place);
    Controls.show(trail, !place.isEmpty());
    trail.getChildren().setAll(crumb("Assets", ""));
    String reached = "";
    for (String name : place.split("(?<=/)", 0)) {
      reached += name;
      trail
          .getChildren()
          .addAll(Controls.label("›", Controls.MUTED), crumb(name.replace("/", ""), reached));
    }
  }

  private Hyperlink crumb(String name, String target) {
    Hyperlink link = Controls.link(name, () -> enter(target));
    acceptDrops(link, event -> folderOf(target));
    return link;
  }

  private AssetPath folder() {
    return folderOf(place);
  }

  private static AssetPath folderOf(String folderOrSheet) {
    return new AssetPath(folderOrSheet)
        .sibling(folderOrSheet.endsWith("/") ? new AssetPath(folderOrSheet).fileName() : ".");
  }

  private AssetPath folderUnder(DragEvent event) {
    return AssetDrops.under(event)
        .map(control -> control instanceof ListCell<?> cell ? cell.getItem() : null)
        .filter(item -> item instanceof AssetItem asset && asset.kind() == AssetItem.Kind.FOLDER)
        .map(item -> new AssetPath(((AssetItem) item).path()))
        .findFirst()
        .orElseGet(this::folder);
  }

  /** Files from the desktop are imported, and those of the list are moved. */
  private void acceptDrops(Region area, Function<DragEvent, AssetPath> target) {
    area.setOnDragOver(
        event -> {
          boolean moves =
              !AssetList.allDragged(event.getDragboard()).isEmpty()
                  && !target.apply(event).equals(folder());
          if (moves || event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
          }
        });
    area.setOnDragDropped(
        event -> {
          Dragboard board = event.getDragboard();
          AssetPath folder = target.apply(event);
          List<AssetItem> dragged = AssetList.allDragged(board);
          if (board.hasFiles()) {
            organiser.importInto(folder, board.getFiles().stream().map(File::toPath).toList());
          } else {
            // A dialog must wait until the drag has ended.
            Platform.runLater(() -> organiser.askAndMove(dragged, folder));
          }
          event.setDropCompleted(true);
          event.consume();
        });
  }

  private ContextMenu menu() {
    ObservableValue<AssetItem> chosen = list.rows().getSelectionModel().selectedItemProperty();
    ObservableValue<Boolean> isFile = chosen.map(asset -> asset.frame().isEmpty()).orElse(false);
    return ActionControls.contextMenu(
        List.of(
            UiAction.of("edit-asset", "Edit", () -> library.edit(chosen.getValue()))
                .enabledWhen(chosen.map(AssetItem::isEditable).orElse(false)),
            UiAction.of("show-users", "Show Users", () -> organiser.showUsers(chosen.getValue()))
                .enabledWhen(isFile),
            UiAction.of(
                    "move-asset", "Rename or Move…", () -> organiser.askAndMove(list.selected()))
                .enabledWhen(isFile),
            MenuEntry.SEPARATOR,
            UiAction.of("import", "Import…", () -> organiser.askAndImport(folder()))));
  }

  private MenuButton kinds() {
    kinds.setId("asset-kind");
    Controls.tip(kinds, "List one kind of asset, from all folders");
    offer("All", () -> enter(place));
    Arrays.stream(AssetItem.Kind.values())
        .filter(AssetItem.Kind::makesNode)
        .forEach(
            kind ->
                offer(
                    kind.plural,
                    () -> {
                      Controls.show(trail, false);
                      list.show(asset -> asset.kind() == kind, null);
                    }));
    return kinds;
  }

  private void offer(String name, Runnable listing) {
    MenuItem item = new MenuItem(name);
    item.setOnAction(
        event -> {
          kinds.setText(name);
          listing.run();
        });
    kinds.getItems().add(item);
  }
}
