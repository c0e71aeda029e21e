package batchscope.app.tree;

import batchscope.app.editor.EditorActions;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Dragging the selected rows to before, into or after another row. */
final class RowDrag {
  /** How much of a row's height, at its top and at its bottom, means beside it and not into it. */
  private static final double BESIDE = 0.27;

  private static final double SCROLLING_MARGIN = 20;
  private static final double LEAST_DRAG = 6;

  private enum Zone {
    BEFORE,
    INTO,
    AFTER;

    PseudoClass style() {
      return PseudoClass.getPseudoClass("drop-" + name().toLowerCase(Locale.ROOT));
    }
  }

  private record Target(NodeCell cell, Zone zone) {
    InsertionPoint place() {
      Node node = cell.getItem();
      boolean open = cell.getTreeItem().isExpanded() && !cell.getTreeItem().isLeaf();
      return switch (zone) {
        case BEFORE -> InsertionPoint.before(node);
        case INTO -> InsertionPoint.inside(node);
        case AFTER -> open ? new InsertionPoint(node, 0) : InsertionPoint.after(node);
      };
    }
  }

  private final TreeView<Node> tree;
  private final EditorActions actions;
  private final Timeline scrolling = new Timeline(new KeyFrame(Duration.millis(30), e -> scroll()));
  private @Nullable MouseEvent press;
  private List<Node> dragged = List.of();
  private @Nullable Target target;
  private double pointerY;

  RowDrag(TreeView<Node> tree, EditorActions actions) {
    this.tree = tree;
    this.actions = actions;
    scrolling.setCycleCount(Animation.INDEFINITE);
  }

  void install() {
    tree.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
    tree.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
    tree.addEventFilter(MouseEvent.MOUSE_RELEASED, this::drop);
    tree.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!dragged.isEmpty()) {
            if (event.getCode() == KeyCode.ESCAPE) {
              end();
            }
            event.consume();
          }
        });
  }

  /** The row under the mouse, unless that is on a control in the row. */
  static Optional<NodeCell> rowAt(MouseEvent event) {
    return Stream.iterate(
            event.getPickResult().getIntersectedNode(),
            Objects::nonNull,
            javafx.scene.Node::getParent)
        .takeWhile(
            part ->
                !(part instanceof TextField)
                    && !part.getStyleClass().contains("node-toggle")
                    && !part.getStyleClass().contains("tree-disclosure-node"))
        .filter(NodeCell.class::isInstance)
        .map(NodeCell.class::cast)
        .filter(cell -> !cell.isEmpty())
        .findFirst();
  }

  private void press(MouseEvent event) {
    end();
    press = event.getButton() == MouseButton.PRIMARY && rowAt(event).isPresent() ? event : null;
    pointerY = event.getY();
  }

  private void drag(MouseEvent event) {
    if (dragged.isEmpty()) {
      if (press == null || Math.abs(event.getY() - pointerY) < LEAST_DRAG) {
        return;
      }
      press = null;
      dragged = Selections.topmost(actions.editor().selection());
      if (dragged.isEmpty()) {
        return;
      }
      tree.setCursor(Cursor.CLOSED_HAND);
      scrolling.play();
    }
    pointerY = event.getY();
    aim(event.getX() >= 0 && event.getX() < tree.getWidth() ? targetAtPointer() : null);
  }

  /** Below the last row, it is the end of the root. */
  private @Nullable Target targetAtPointer() {
    if (!(tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)
        || flow.getFirstVisibleCell() == null) {
      return null;
    }
    double y = tree.localToScene(0, pointerY).getY();
    int last = Math.min(flow.getLastVisibleCell().getIndex(), tree.getExpandedItemCount() - 1);
    for (int row = flow.getFirstVisibleCell().getIndex(); row <= last; row++) {
      if (flow.getVisibleCell(row) instanceof NodeCell cell) {
        double down = cell.sceneToLocal(0, y).getY() / cell.getHeight();
        if (down < 1 || row == last) {
          if (Selections.isNested(cell.getItem())) {
            return null;
          }
          return new Target(
              cell, down < BESIDE ? Zone.BEFORE : down > 1 - BESIDE ? Zone.AFTER : Zone.INTO);
        }
      }
    }
    return null;
  }

  private void aim(@Nullable Target next) {
    if (target != null) {
      target.cell.pseudoClassStateChanged(target.zone.style(), false);
    }
    target = next;
    if (next != null) {
      next.cell.pseudoClassStateChanged(next.zone.style(), true);
    }
  }

  private void scroll() {
    double beyond =
        Math.min(0, pointerY - SCROLLING_MARGIN)
            + Math.max(0, pointerY - tree.getHeight() + SCROLLING_MARGIN);
    if (target != null
        && beyond != 0
        && tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollPixels(beyond / 2);
      aim(targetAtPointer());
    }
  }

  private void drop(MouseEvent event) {
    drag(event);
    List<Node> nodes = dragged;
    InsertionPoint place = target == null ? null : target.place();
    end();
    if (!nodes.isEmpty()) {
      event.consume();
      if (place != null && !nodes.contains(place.parent())) {
        actions.edits().move(nodes, place);
      }
    }
  }

  private void end() {
    aim(null);
    press = null;
    dragged = List.of();
    scrolling.stop();
    tree.setCursor(null);
  }
}
