package batchscope.inspector.pane.list;

import batchscope.inspector.analysis.BatchColors;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** One row of the frame list: a batch or a command. */
final class FrameCell extends ListCell<Integer> {
  private static final PseudoClass BATCH = PseudoClass.getPseudoClass("batch");
  private static final PseudoClass SKIPPED = PseudoClass.getPseudoClass("skipped");
  private static final PseudoClass ON = PseudoClass.getPseudoClass("on");
  private static final double SWITCH_WIDTH = 22;
  private static final double STRIPE_WIDTH = 4;

  private final FrameList owner;
  private final Region stripe = fixed(new Region(), STRIPE_WIDTH);
  private final Map<CommandColumn, Label> columns = new EnumMap<>(CommandColumn.class);
  private final FontIcon chevron = new FontIcon();
  private final BatchChip chip = new BatchChip();
  private final Label members = Controls.label("", "members");
  private final Label reason = Controls.label("", "reason");
  private final Label time = Controls.styled(CommandColumn.TIME.newLabel(), Controls.MUTED);
  private final Label count = CommandColumn.COUNT.newLabel();
  private final Node off;
  private final Node solo;
  private final HBox batchCells;
  private final HBox commandCells = cells();
  private final HBox line = cells();

  FrameCell(FrameList owner) {
    this.owner = owner;
    off =
        button(
            "off",
            new FontIcon(MaterialDesignE.EYE_OFF_OUTLINE),
            "Switch off  (Space)",
            owner::toggleOff);
    solo =
        button(
            "solo",
            new FontIcon(MaterialDesignA.ALPHA_S_BOX_OUTLINE),
            "Solo  (S)",
            owner::toggleSolo);
    Node fold = button("fold", chevron, "Fold or unfold  (Enter)", owner::toggleFold);
    reason.setMinWidth(0);
    reason.setPrefWidth(0);
    reason.setMaxWidth(Double.MAX_VALUE);
    reason.setTooltip(new Tooltip());
    reason.getTooltip().textProperty().bind(reason.textProperty());
    HBox.setHgrow(reason, Priority.ALWAYS);
    batchCells = cells(fold, chip, members, reason, count, time);
    for (CommandColumn column : CommandColumn.values()) {
      columns.put(column, column.newLabel());
    }
    commandCells.getChildren().addAll(columns.values());
    line.getChildren().addAll(stripe, commandCells, off, solo);
    setPrefWidth(0);
    setOnMouseClicked(
        event -> {
          if (!isEmpty() && event.getClickCount() == 2) {
            owner.toggleFold(getIndex());
          }
        });
    addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (!isEmpty() && event.isShortcutDown()) {
            owner.addToSelection(getIndex());
            event.consume();
          }
        });
  }

  /** The titles, laid out as a row is. */
  static Region titles() {
    HBox titles =
        cells(
            Arrays.stream(CommandColumn.values())
                .map(CommandColumn::newTitle)
                .toArray(Node[]::new));
    return cells(
        fixed(new Region(), STRIPE_WIDTH),
        titles,
        fixed(new Region(), SWITCH_WIDTH),
        fixed(new Region(), SWITCH_WIDTH));
  }

  private static HBox cells(Node... children) {
    HBox box = Controls.styled(new HBox(children), "cells");
    HBox.setHgrow(box, Priority.ALWAYS);
    return box;
  }

  private static <T extends Region> T fixed(T region, double width) {
    region.setMinWidth(width);
    region.setMaxWidth(width);
    return region;
  }

  /** Makes a clickable icon. A Button would take the focus and the selection. */
  private Node button(String styleClass, FontIcon icon, String tip, IntConsumer action) {
    StackPane button =
        Controls.styled(fixed(new StackPane(icon), SWITCH_WIDTH), "row-button", styleClass);
    Controls.tip(button, tip);
    button.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
    button.setOnMousePressed(event -> action.accept(getIndex()));
    return button;
  }

  @Override
  protected void updateItem(@Nullable Integer row, boolean empty) {
    super.updateItem(row, empty);
    update();
  }

  /** Reads the row again, which may stand for something new under the same number. */
  void update() {
    FrameRows rows = owner.rows();
    int row = getIndex();
    boolean filled = !isEmpty() && row >= 0 && row < rows.size();
    pseudoClassStateChanged(BATCH, filled && rows.isBatch(row));
    setGraphic(filled ? line : null);
    if (!filled) {
      return;
    }
    int draw = rows.draw(row);
    stripe.setBackground(draw < 0 ? null : Background.fill(Controls.color(BatchColors.of(draw))));
    HBox cells =
        rows.isBatch(row)
            ? batch(rows, row)
            : command(new FrameCommand(rows.frame(), rows.last(row)));
    if (line.getChildren().get(1) != cells) {
      line.getChildren().set(1, cells);
    }
    int start = rows.start(row);
    int end = rows.last(row) + 1;
    off.setVisible(draw >= 0);
    solo.setVisible(draw >= 0);
    off.pseudoClassStateChanged(ON, owner.muting().isOff(start, end));
    solo.pseudoClassStateChanged(ON, owner.muting().isSolo(start, end));
    cells.pseudoClassStateChanged(SKIPPED, owner.skips(start, end));
    setAccessibleText(rows.text(row));
  }

  private HBox batch(FrameRows rows, int row) {
    chevron.setIconCode(
        rows.isFolded(row) ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN);
    chip.show(rows.draw(row));
    members.setText(rows.members(row));
    reason.setText(rows.reason(row));
    time.setText(owner.timeOf(rows.draw(row)));
    count.setText(Formatting.whole(rows.frame().draw(rows.draw(row)).count()));
    return batchCells;
  }

  private HBox command(FrameCommand command) {
    columns.forEach((column, label) -> label.setText(column.text(command)));
    return commandCells;
  }
}
