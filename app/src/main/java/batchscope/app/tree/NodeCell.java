package batchscope.app.tree;

import atlantafx.base.controls.Spacer;
import batchscope.app.editor.TreeEdits;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A node's name and type, its lock and eye while they matter, and at the right its batch. */
final class NodeCell extends TreeCell<Node> {
  private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");

  private static final PseudoClass NESTED = PseudoClass.getPseudoClass("nested");

  private final Supplier<NodeBatches> batches;
  private final RenameField renaming;
  private final Label name = Controls.label("", "node-name");
  private final Label type = Controls.label("", "node-type");
  private final Label more = Controls.label("", "node-type");
  private final FontIcon typeIcon = Controls.styled(new FontIcon(), "node-icon");
  private final FontIcon lockIcon = new FontIcon();
  private final FontIcon eyeIcon = new FontIcon();
  private final Label lock;
  private final Label eye;
  private final BatchChip chip = new BatchChip();
  private final HBox row;

  NodeCell(Supplier<NodeBatches> batches, TreeEdits edits, RenameField renaming) {
    this.batches = batches;
    this.renaming = renaming;
    lock = toggle(lockIcon, "node-lock", "Lock or unlock", edits::toggleLocked);
    eye = toggle(eyeIcon, "node-eye", "Hide or show", edits::toggleHidden);
    row =
        Controls.styled(
            new HBox(typeIcon, name, type, new Spacer(), more, lock, eye, chip), "node-row");
    // The row takes the tree's width, so that long names are cut short and the chips line up.
    setPrefWidth(0);
    more.setMinWidth(USE_PREF_SIZE);
    hoverProperty().subscribe((before, after) -> show());
  }

  private Label toggle(FontIcon icon, String style, String tip, Consumer<List<Node>> edit) {
    Label toggle = Controls.styled(new Label("", icon), "node-toggle", style);
    toggle.setMinWidth(USE_PREF_SIZE);
    Controls.tip(toggle, tip);
    toggle.addEventHandler(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (event.getButton() == MouseButton.PRIMARY) {
            edit.accept(List.of(getItem()));
            event.consume();
          }
        });
    return toggle;
  }

  @Override
  protected void updateItem(@Nullable Node node, boolean empty) {
    super.updateItem(node, empty);
    show();
  }

  /** Catches up with the node and its batch. */
  void show() {
    Node node = getItem();
    if (node == null || isEmpty() || node.scene() == null) {
      setGraphic(null);
      setAccessibleText(null);
      return;
    }
    if (renaming.isOf(node)) {
      setGraphic(renaming.field());
      return;
    }
    boolean nested = Selections.isNested(node);
    NodeBatches.Span span = nested ? batches.get().ofNested(node) : batches.get().of(node.id());
    typeIcon.setIconCode(NodeIcons.of(node.type()));
    row.pseudoClassStateChanged(NESTED, nested);
    boolean locked = node.get(Node.LOCKED);
    boolean hidden = !node.stored(Node.VISIBLE);
    name.setText(node.source().label());
    type.setText(roleOf(node).equals(name.getText()) ? "" : roleOf(node));
    more.setText(span != null && span.count() > 1 ? span.count() + " batches from" : "");
    lockIcon.setIconCode(
        locked ? MaterialDesignL.LOCK_OUTLINE : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
    eyeIcon.setIconCode(hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
    Controls.show(lock, !nested && (locked || isHover()));
    Controls.show(eye, !nested && (hidden || isHover()));
    // The chip keeps its room, so that the eye stays under the mouse as its batch comes and goes.
    chip.setVisible(span != null);
    chip.show(span == null ? 0 : span.first());
    row.pseudoClassStateChanged(HIDDEN, !node.get(Node.VISIBLE));
    setAccessibleText(
        node
            + (hidden ? ", hidden" : "")
            + (locked ? ", locked" : "")
            + (span == null ? "" : ", batch " + span.first()));
    setGraphic(row);
  }

  /** The type, unless the node is something special to its parent. */
  private static String roleOf(Node node) {
    Node parent = node.parent();
    String role = parent == null ? null : parent.type().firstChildRole();
    return parent != null && role != null && parent.children().get(0).equals(node)
        ? "as " + role
        : node.type().name();
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    javafx.scene.Node shown = getGraphic();
    if (shown == null) {
      return;
    }
    double room = Math.max(0, getWidth() - shown.getLayoutX() - snappedRightInset());
    // The type and then the count give way, whole, before the name is cut.
    double spare = room - row.prefWidth(-1) + taken(type) + taken(more);
    Controls.show(more, !more.getText().isEmpty() && !isHover() && needed(more) <= spare);
    Controls.show(type, needed(type) <= spare - taken(more));
    shown.resize(room, shown.getLayoutBounds().getHeight());
  }

  private double needed(Label label) {
    return label.prefWidth(-1) + row.getSpacing();
  }

  private double taken(Label label) {
    return label.isManaged() ? needed(label) : 0;
  }
}
