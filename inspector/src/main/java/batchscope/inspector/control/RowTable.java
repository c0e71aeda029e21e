package batchscope.inspector.control;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A table whose rows are numbers, and whose cells are worked out when they come into view. */
public final class RowTable extends TableView<Integer> {
  private final List<IntFunction<String>> texts = new ArrayList<>();
  private IntConsumer onPick = row -> {};
  private boolean following;

  public RowTable(String id) {
    setId(id);
    setFixedCellSize(VirtualRows.HEIGHT);
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    getSelectionModel()
        .selectedIndexProperty()
        .addListener(
            (property, before, row) -> {
              if (!following && row.intValue() >= 0) {
                onPick.accept(row.intValue());
              }
            });
    Controls.onKeys(this, Controls.COPY, () -> Controls.copy(selectedText()));
    setContextMenu(
        new ContextMenu(
            Controls.copyItem("Copy Row", this::selectedText),
            Controls.copyItem("Copy Table", this::text)));
  }

  /** Adds a column. Widths are shares of the table's. */
  public void column(String title, double width, IntFunction<String> text, String... styleClasses) {
    column(title, width, text, row -> null, styleClasses);
  }

  public void column(
      String title,
      double width,
      IntFunction<String> text,
      IntFunction<@Nullable Node> graphic,
      String... styleClasses) {
    TableColumn<Integer, Integer> column = new TableColumn<>(title);
    // JavaFX takes a width of exactly 80 as none, and then measures the column's cells.
    column.setPrefWidth(Math.nextUp(width));
    column.setSortable(false);
    column.setReorderable(false);
    column.getStyleClass().addAll(styleClasses);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    column.setCellFactory(unused -> new Cell(text, graphic));
    texts.add(text);
    getColumns().add(column);
  }

  /** Called when the user, not {@link #follow}, selects a row. */
  public void setOnPick(IntConsumer listener) {
    onPick = listener;
  }

  /** Shows so many rows, all of which may have changed. */
  public void fill(int rows) {
    following = true;
    setItems(VirtualRows.numbered(rows));
    refresh();
    following = false;
  }

  /** Selects and reveals a row, or for -1 none. */
  public void follow(int row) {
    if (row != getSelectionModel().getSelectedIndex()) {
      following = true;
      getSelectionModel().clearSelection();
      if (row >= 0) {
        getSelectionModel().select(row);
        VirtualRows.revealSelected(this, getSelectionModel());
      }
      following = false;
    }
  }

  /** The titles and all rows, with tabs between cells. */
  public String text() {
    String titles =
        getColumns().stream().map(TableColumn::getText).collect(joining("\t", "", "\n"));
    return titles + getItems().stream().map(this::line).collect(joining());
  }

  private String selectedText() {
    int row = getSelectionModel().getSelectedIndex();
    return row < 0 ? text() : line(row);
  }

  private String line(int row) {
    return texts.stream().map(text -> text.apply(row)).collect(joining("\t", "", "\n"));
  }

  private final class Cell extends TableCell<Integer, Integer> {
    private final IntFunction<String> text;
    private final IntFunction<@Nullable Node> graphic;

    Cell(IntFunction<String> text, IntFunction<@Nullable Node> graphic) {
      this.text = text;
      this.graphic = graphic;
      setOnMouseEntered(event -> setTooltip(isCut() ? new Tooltip(getText()) : null));
    }

    private boolean isCut() {
      return getText() != null
          && getChildren().stream()
              .anyMatch(child -> child instanceof Text shown && !shown.getText().equals(getText()));
    }

    @Override
    protected void updateItem(@Nullable Integer row, boolean empty) {
      super.updateItem(row, empty);
      boolean filled = !empty && row != null && row < getItems().size();
      setText(filled ? text.apply(getIndex()) : null);
      setGraphic(filled ? graphic.apply(getIndex()) : null);
      setTooltip(null);
    }

    /** The same number may stand for something new. */
    @Override
    protected boolean isItemChanged(Integer before, Integer after) {
      return true;
    }
  }
}
