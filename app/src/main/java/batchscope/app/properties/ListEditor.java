package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.properties.model.PlainData;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.PropertyLabels;
import batchscope.app.properties.model.ValueText;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.ValueType;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A list as a table, with the controls for its selected item beneath. */
final class ListEditor {
  private static final int ROW_HEIGHT = 22;
  private static final int HEADER_HEIGHT = 27;
  private static final int MOST_ROWS = 6;

  private final PropertyField field;
  private final PropertyRow row;
  private final ValueType<?> element;
  private final TableView<Integer> table = new TableView<>();
  private final Label count = Controls.label("", "summary");
  private final NestedRows<Integer> detail;
  private final HBox bar;
  private List<?> items = List.of();
  private List<Property<?>> columns = List.of();
  private boolean filling;

  ListEditor(PropertyField field, PropertyRow row) {
    this.field = field;
    this.row = row;
    element = requireNonNull(field.type().element());
    detail = new NestedRows<>(this::selected, this::rowsFor);
    table.setFixedCellSize(ROW_HEIGHT);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.getSelectionModel().selectedIndexProperty().subscribe((before, after) -> showDetail());
    bar =
        PropertyRow.across(
            PropertyRow.stretched(count),
            Controls.button("add-item", MaterialDesignP.PLUS, "Add a copy of the item", this::add),
            onItem("remove-item", MaterialDesignM.MINUS, "Remove the item", this::remove),
            onItem("item-up", MaterialDesignA.ARROW_UP, "Move the item up", () -> move(-1)),
            onItem("item-down", MaterialDesignA.ARROW_DOWN, "Move the item down", () -> move(1)));
    // Otherwise these keys would delete the node.
    Stream.of("Delete", "Backspace")
        .forEach(key -> Controls.onKeys(table, KeyCombination.valueOf(key), this::remove));
    row.below.getChildren().addAll(table, detail);
    makeColumns();
    row.watch(this::refresh);
  }

  /** The count and the buttons, for the row's line. */
  Region bar() {
    return bar;
  }

  private Button onItem(String id, Ikon icon, String tip, Runnable action) {
    Button button = Controls.button(id, icon, tip, action);
    button.disableProperty().bind(table.getSelectionModel().selectedIndexProperty().lessThan(0));
    return button;
  }

  private int selected() {
    return table.getSelectionModel().getSelectedIndex();
  }

  private void refresh() {
    Optional<Object> common = field.common();
    List<?> now = common.map(PlainData::list).orElse(List.of());
    count.setText(common.isPresent() ? Formatting.count(now.size(), "item") : PropertyRow.MIXED);
    bar.setDisable(common.isEmpty());
    Controls.show(table, !now.isEmpty());
    if (!now.equals(items)) {
      items = now;
      fill();
    }
    showDetail();
  }

  private void fill() {
    filling = true;
    if (table.getItems().size() != items.size()) {
      int kept = Math.min(selected(), items.size() - 1);
      table.getItems().setAll(IntStream.range(0, items.size()).boxed().toList());
      table.getSelectionModel().clearAndSelect(kept);
    }
    if (!usedFields().equals(columns)) {
      columns = usedFields();
      makeColumns();
    }
    table.setPrefHeight(HEADER_HEIGHT + ROW_HEIGHT * Math.min(items.size(), MOST_ROWS));
    table.refresh();
    filling = false;
  }

  private void showDetail() {
    if (!filling) {
      detail.refresh();
    }
  }

  /** Only fields that some item sets get a column, since few shapes use the same ones. */
  private List<Property<?>> usedFields() {
    PropertyTable fields = element.fields();
    return fields == null
        ? List.of()
        : fields.properties().stream()
            .filter(
                each ->
                    items.stream().anyMatch(item -> PlainData.map(item).containsKey(each.key())))
            .toList();
  }

  private void makeColumns() {
    table.getColumns().clear();
    TableColumn<Integer, String> numbers = column("#", String::valueOf);
    numbers.setMinWidth(40);
    numbers.setMaxWidth(48);
    if (element.fields() == null) {
      column("Value", index -> ValueText.summary(items.get(index)));
    }
    for (Property<?> each : columns) {
      column(
          PropertyLabels.of(each),
          index ->
              ValueText.summary(
                  PlainData.map(items.get(index))
                      .getOrDefault(
                          each.key(),
                          PlainData.defaultOf(requireNonNull(element.fields()), each))));
    }
  }

  private TableColumn<Integer, String> column(String title, IntFunction<String> text) {
    TableColumn<Integer, String> column = new TableColumn<>(title);
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(
        cell ->
            new SimpleStringProperty(
                cell.getValue() < items.size() ? text.apply(cell.getValue()) : ""));
    table.getColumns().add(column);
    return column;
  }

  private List<PropertyRow> rowsFor(int index) {
    if (index < 0 || index >= items.size()) {
      return List.of();
    }
    return element.fields() == null
        ? List.of(new PropertyRow("Item " + index, field.item(index), row.library))
        : CompositeEditors.rows(field.item(index).members(), row.library);
  }

  private void add() {
    int after = selected() < 0 ? items.size() - 1 : selected();
    Object item = after < 0 ? PlainData.blank(element) : items.get(after);
    change(all -> all.add(after + 1, item), after + 1);
  }

  private void remove() {
    int index = selected();
    if (index >= 0) {
      change(all -> all.remove(index), Math.min(index, items.size() - 2));
    }
  }

  private void move(int by) {
    int index = selected();
    if (index + by >= 0 && index + by < items.size()) {
      change(all -> Collections.swap(all, index, index + by), index + by);
    }
  }

  private void change(Consumer<List<Object>> change, int thenSelect) {
    if (row.attempt(() -> field.change(old -> PlainData.changed(old, change)))) {
      table.getSelectionModel().clearAndSelect(thenSelect);
      table.scrollTo(Math.max(0, thenSelect - MOST_ROWS + 1));
    }
  }
}
