package batchscope.app.suggestion;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import batchscope.app.dialog.Dialogs;
import batchscope.inspector.analysis.shape.LineSegment;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.ImageCanvas;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList.Entry;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.value.Rect;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A project's sheets, with the art and the page of the chosen one. */
final class SheetsPane extends BorderPane {

  private final SheetsModel model;
  private final TableView<Entry> table;
  private final ImageCanvas canvas = new ImageCanvas("sheet-page", new PanZoom(), Color.ORANGE);
  private final Label status = Controls.paragraph("");

  SheetsPane(SheetsModel model, Dialogs dialogs) {
    this.model = model;
    setId("sheets-pane");
    table = Controls.styled(new TableView<>(model.entries()), Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    setLeft(list());
    SplitPane split = new SplitPane(art(dialogs), canvas);
    split.setDividerPositions(0.45);
    setCenter(split);

    status.setId("sheet-status");
    Button undo = button("undo-sheet", "", model::undo);
    undo.textProperty().bind(model.history().undoName());
    undo.disableProperty().bind(model.history().canUndo().map(can -> !can));
    Button save = Controls.styled(button("save-sheet", "Save", model::save), Styles.ACCENT);
    save.setTooltip(
        new Tooltip(
            "Writes the .csi, and marks its images in every scene. An empty sheet is deleted."));
    save.disableProperty().bind(model.isChanged().map(changed -> !changed));
    setBottom(Controls.styled(new HBox(status, new Spacer(), undo, save), "tool-footer"));
    model.page().subscribe(this::show);
    model.failure().subscribe(unused -> showStatus());
    table.getSelectionModel().getSelectedItems().subscribe(this::outlineSelection);
  }

  private static Button button(String id, String text, Runnable action) {
    Button button = new Button(text);
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinWidth(USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  private Node list() {
    ListView<SheetsModel.Saved> list =
        Controls.styled(new ListView<>(model.sheets()), Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    list.setId("sheet-rows");
    list.setPlaceholder(Controls.label("No sheets yet", Controls.MUTED));
    // A draft must be saved or dropped before another sheet is opened.
    list.disableProperty().bind(model.isChanged());
    model
        .edited()
        .subscribe(
            sheet -> {
              list.getSelectionModel().clearSelection();
              if (sheet != null) {
                list.getSelectionModel().select(sheet);
              }
            });
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, sheet) -> {
              if (sheet != null && !sheet.equals(model.edited().getValue())) {
                model.edit(sheet);
              }
            });
    Button create = button("new-sheet", "New", () -> model.edit(null));
    create.disableProperty().bind(model.isChanged());
    Button revert = button("revert-sheet", "Revert", () -> model.edit(model.edited().getValue()));
    revert.disableProperty().bind(model.isChanged().map(changed -> !changed));
    BorderPane side = Controls.styled(new BorderPane(list), "sheet-list");
    side.setTop(Controls.styled(new HBox(create, revert), "tool-header"));
    return side;
  }

  private Node art(Dialogs dialogs) {
    TextField name = new TextField();
    name.setId("sheet-name");
    name.textProperty().bindBidirectional(model.name());
    HBox.setHgrow(name, Priority.ALWAYS);
    Button add =
        button("add-art", "Add…", () -> model.add(dialogs.chooseFiles("Add to the Sheet")));
    Button remove =
        button(
            "remove-art",
            "Remove",
            () ->
                model
                    .entries()
                    .removeAll(List.copyOf(table.getSelectionModel().getSelectedItems())));
    remove.disableProperty().bind(table.getSelectionModel().selectedItemProperty().isNull());

    table.setId("sheet-art");
    table.setEditable(true);
    table.setPlaceholder(
        Controls.label("Add images, bitmap fonts or atlases, or drop them here.", Controls.MUTED));
    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    TableColumn<Entry, String> path = new TableColumn<>("File");
    path.setPrefWidth(280);
    path.setSortable(false);
    path.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue().path()));
    table.getColumns().add(path);
    addChoice(
        "Trim",
        "Leaves its clear border off the sheet. Not for sliced pictures or bars.",
        Entry::trims,
        (entry, on) -> new Entry(entry.path(), on, entry.turns(), entry.keepFile()));
    addChoice(
        "Rotate",
        "Lets it lie on its side. Not for bars.",
        Entry::turns,
        (entry, on) -> new Entry(entry.path(), entry.trims(), on, entry.keepFile()));
    addChoice(
        "Keep file",
        "Publishes the image as a file too, even if no code is seen to load it.",
        entry -> entry.keepFile() == KeepFile.ALWAYS,
        (entry, on) -> entry.with(on ? KeepFile.ALWAYS : KeepFile.IF_NEEDED));
    table.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    table.setOnDragDropped(
        event -> {
          model.add(event.getDragboard().getFiles().stream().map(File::toPath).toList());
          event.setDropCompleted(true);
        });
    BorderPane art = new BorderPane(table);
    Label caption = new Label("Name");
    caption.setMinWidth(USE_PREF_SIZE);
    art.setTop(Controls.styled(new HBox(caption, name, add, remove), "tool-header"));
    return art;
  }

  private void addChoice(
      String title, String tip, Predicate<Entry> chosen, BiFunction<Entry, Boolean, Entry> choose) {
    TableColumn<Entry, Entry> column = new TableColumn<>(title);
    column.setSortable(false);
    column.setMinWidth(92);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(
        unused ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable Entry entry, boolean empty) {
                super.updateItem(entry, empty);
                setGraphic(null);
                if (!empty && entry != null && entry.kind() == AssetKind.IMAGE) {
                  CheckBox box = new CheckBox();
                  box.setSelected(chosen.test(entry));
                  box.setTooltip(new Tooltip(tip));
                  box.setOnAction(
                      event ->
                          model.entries().set(getIndex(), choose.apply(entry, box.isSelected())));
                  setGraphic(box);
                }
              }
            });
    table.getColumns().add(column);
  }

  private void show(@Nullable PackedSheet page) {
    canvas.setVisible(page != null);
    if (page != null) {
      canvas.setExtent(page.texture().width(), page.texture().height());
      canvas.setPicture(page.texture().pixels(), true, TextureChannels.RGBA);
    }
    outlineSelection();
    showStatus();
  }

  private void showStatus() {
    String failure = model.failure().getValue();
    PackedSheet page = model.page().getValue();
    status.pseudoClassStateChanged(Styles.STATE_DANGER, failure != null);
    status.setText(
        failure != null
            ? failure
            : page == null
                ? ""
                : Formatting.size(page.texture())
                    + ", "
                    + Formatting.bytes(page.texture().memoryBytes())
                    + ". Publishing packs it again from these files.");
  }

  private void outlineSelection() {
    PackedSheet page = model.page().getValue();
    List<LineSegment> lines = new ArrayList<>();
    for (Entry entry : List.copyOf(table.getSelectionModel().getSelectedItems())) {
      if (page != null && entry != null) {
        page.placesOf(entry.path())
            .forEach(place -> lines.addAll(outline(place, page.texture().height())));
      }
    }
    canvas.setOutlines(lines);
  }

  private static List<LineSegment> outline(Rect place, int pageHeight) {
    float left = place.x();
    float right = left + place.width();
    float top = pageHeight - place.y();
    float bottom = top - place.height();
    return List.of(
        new LineSegment(left, top, right, top),
        new LineSegment(right, top, right, bottom),
        new LineSegment(right, bottom, left, bottom),
        new LineSegment(left, bottom, left, top));
  }
}
