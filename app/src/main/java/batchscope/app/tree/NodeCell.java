package batchscope.app.tree;

import atlantafx.base.controls.Spacer;
import batchscope.inspector.pane.control.BatchChip;
import batchscope.inspector.pane.control.Controls;
import batchscope.scenes.tree.Node;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A node's name and type, and at the right its batch. */
final class NodeCell extends TreeCell<Node> {
  private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");

  private final Supplier<NodeBatches> batches;
  private final Label name = Controls.label("", "node-name");
  private final Label type = Controls.label("", "node-type");
  private final Label more = Controls.label("", "node-type");
  private final BatchChip chip = new BatchChip();
  private final HBox row =
      Controls.styled(new HBox(name, type, new Spacer(), more, chip), "node-row");

  NodeCell(Supplier<NodeBatches> batches) {
    this.batches = batches;
    // The row takes the tree's width, so that long names are cut short and the chips line up.
    setPrefWidth(0);

    more.setMinWidth(USE_PREF_SIZE);
  }

  @Override
  protected void updateItem(@Nullable Node node, boolean empty) {
    super.updateItem(node, empty);
    if (node == null || empty) {
      setGraphic(null);
      setAccessibleText(null);
      return;
    }
    NodeBatches.Span span = batches.get().of(node.id());
    name.setText(node.source().label());
    type.setText(node.type().name());
    more.setText(span != null && span.count() > 1 ? span.count() + " batches from" : "");
    Controls.show(more, !more.getText().isEmpty());
    Controls.show(chip, span != null);
    if (span != null) {
      chip.show(span.first());
    }
    row.pseudoClassStateChanged(HIDDEN, !node.get(Node.VISIBLE));
    setAccessibleText(node + (span == null ? "" : ", batch " + span.first()));
    setGraphic(row);
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    double room = Math.max(0, getWidth() - row.getLayoutX() - snappedRightInset());
    // The type gives way, whole, before the name is cut.
    double others =
        row.prefWidth(-1) - (type.isManaged() ? type.prefWidth(-1) + row.getSpacing() : 0);
    Controls.show(type, others + type.prefWidth(-1) + row.getSpacing() <= room);
    row.resize(room, row.getHeight());
  }
}
