package batchscope.app.assets;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.control.Controls;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.DataFormat;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A searchable list of some of the library's assets, which can be chosen or dragged. */
public final class AssetList extends BorderPane {
  private static final DataFormat DRAGGED = new DataFormat("application/x-batchscope-asset");
  private static final int THUMBNAIL = 36;

  private final AssetLibrary library;
  private final Consumer<AssetItem> onChoice;
  private final TextField search = new TextField();
  private final HBox bar = Controls.styled(new HBox(search), "search-bar");
  private final ListView<AssetItem> list = new ListView<>();
  private final Label note = Controls.paragraph("", Controls.MUTED, "shortfall");
  private final Label empty = Controls.paragraph("", Controls.MUTED);
  private final int clicks;
  private Predicate<AssetItem> filter;

  /** The folder or sheet that is listed while nothing is searched for; null lists them all. */
  private @Nullable String place;

  AssetList(
      AssetLibrary library, Predicate<AssetItem> filter, int clicks, Consumer<AssetItem> onChoice) {
    this.library = library;
    this.filter = filter;
    this.clicks = clicks;
    this.onChoice = onChoice;
    getStyleClass().add("asset-list");
    getStylesheets()
        .add(requireNonNull(AssetList.class.getResource("assets.css")).toExternalForm());
    search.setPromptText("Search");
    search.setAccessibleText("Search the assets");
    search.textProperty().subscribe((before, after) -> refresh());
    search.setOnAction(event -> chooseSelected());
    HBox.setHgrow(search, Priority.ALWAYS);
    list.setFixedCellSize(THUMBNAIL + 8);
    list.setCellFactory(unused -> new Cell());
    list.setPlaceholder(empty);
    Controls.onKeys(list, KeyCombination.valueOf("Enter"), this::chooseSelected);
    Controls.onKeys(search, KeyCombination.valueOf("Down"), list::requestFocus);
    setTop(bar);
    setCenter(list);
    setBottom(note);
  }

  /** Drops down from {@code anchor}, for choosing one asset. */
  public static void pick(
      Region anchor,
      AssetLibrary library,
      Predicate<AssetItem> filter,
      Consumer<AssetItem> onChoice) {
    Popup popup = new Popup();
    popup.setAutoHide(true);
    AssetList assets =
        new AssetList(
            library,
            filter,
            1,
            asset -> {
              popup.hide();
              onChoice.accept(asset);
            });
    assets.setId("asset-picker");
    popup.getContent().add(assets);
    Subscription following = assets.follow();
    popup.setOnHidden(event -> following.unsubscribe());
    Point2D below = anchor.localToScreen(0, anchor.getHeight());
    popup.show(anchor, below.getX(), below.getY());
    assets.search.requestFocus();
  }

  /** The asset that is being dragged out of such a list, if any. */
  public static Optional<AssetItem> dragged(Dragboard board) {
    return allDragged(board).stream().findFirst();
  }

  /** All the assets that are being dragged, in the list's order. */
  public static List<AssetItem> allDragged(Dragboard board) {
    return board.hasContent(DRAGGED) && board.getContent(DRAGGED) instanceof AssetItem[] assets
        ? List.of(assets)
        : List.of();
  }

  ListView<AssetItem> rows() {
    return list;
  }

  /** In the list's order. */
  List<AssetItem> selected() {
    return list.getSelectionModel().getSelectedIndices().stream()
        .sorted()
        .map(list.getItems()::get)
        .toList();
  }

  void clearSearch() {
    search.clear();
  }

  /** Has the folder read, and shows what it holds until the subscription ends. */
  Subscription follow() {
    library.scan();
    return library.catalog().subscribe(unused -> refresh());
  }

  void addToBar(Region control) {
    bar.getChildren().add(control);
  }

  /** A search finds what passes the filter, wherever it is. */
  void show(Predicate<AssetItem> next, @Nullable String folderOrSheet) {
    filter = next;
    place = folderOrSheet;
    refresh();
  }

  private void refresh() {
    AssetCatalog catalog = library.catalog().get();
    List<AssetItem> found =
        place != null && search.getText().isBlank()
            ? catalog.in(place)
            : catalog.assets().stream()
                .filter(filter)
                .filter(asset -> asset.matches(search.getText()))
                .toList();
    if (!found.equals(list.getItems())) {
      list.getItems().setAll(found);
      list.getSelectionModel().selectFirst();
      list.scrollTo(0);
    }
    String none =
        search.getText().isBlank()
            ? "The scene's resource folder holds no such files."
            : "Nothing matches the search.";
    empty.setText(catalog.equals(AssetCatalog.PENDING) ? "Reading the folder…" : none);
    note.setText(catalog.shortfall());
    Controls.show(note, !catalog.shortfall().isEmpty());
  }

  private void chooseSelected() {
    Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(onChoice);
  }

  private final class Cell extends ListCell<AssetItem> {
    private final AssetIcon icon = new AssetIcon(library, THUMBNAIL);
    private final Label name = Controls.label("", "asset-name");
    private final Label place = Controls.label("", "asset-place");
    private final HBox row = Controls.styled(new HBox(icon, new VBox(name, place)), "asset-row");

    Cell() {
      setPrefWidth(0);
      setOnMouseClicked(
          event -> {
            if (!isEmpty()
                && event.getButton() == MouseButton.PRIMARY
                && event.getClickCount() == clicks) {
              onChoice.accept(getItem());
            }
          });
      setOnDragDetected(
          event -> {
            if (!isEmpty() && clicks > 1) {
              Dragboard board = startDragAndDrop(TransferMode.COPY);
              board.setDragView(icon.snapshot(null, null), THUMBNAIL / 2.0, THUMBNAIL / 2.0);
              board.setContent(
                  Map.of(
                      DRAGGED,
                      (isSelected() ? selected() : List.of(getItem())).toArray(AssetItem[]::new)));
            }
          });
    }

    @Override
    protected void updateItem(@Nullable AssetItem asset, boolean isEmpty) {
      super.updateItem(asset, isEmpty);
      icon.show(asset);
      setGraphic(asset == null ? null : row);
      if (asset != null) {
        name.setText(asset.name());
        place.setText(asset.place());
        Controls.show(
            place, !asset.place().isEmpty() && !asset.place().equals(AssetList.this.place));
        setAccessibleText(asset.name());
      }
    }
  }
}
