package batchscope.app.window;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;

/**
 * Marks the pane that has the keyboard, and passes it on. JavaFX's own {@code focusWithin} stays
 * true for a pane with a list, whose cells claim a focus of their own.
 */
final class PaneFocus {
  static final PseudoClass KEYBOARD = PseudoClass.getPseudoClass("keyboard");

  private final Supplier<List<Node>> panes;
  private final ObservableValue<Node> owner;

  PaneFocus(Node area, Supplier<List<Node>> panes) {
    this.panes = panes;
    owner = area.sceneProperty().flatMap(Scene::focusOwnerProperty);
    owner.subscribe(
        (before, after) ->
            panes.get().forEach(pane -> pane.pseudoClassStateChanged(KEYBOARD, hasFocus(pane))));
  }

  private boolean hasFocus(Node pane) {
    return Stream.iterate(owner.getValue(), Objects::nonNull, Node::getParent)
        .anyMatch(pane::equals);
  }

  /** Moves the focus so many panes on, where Tab would have to pass every field. */
  void turn(int step) {
    List<Node> all = panes.get();
    int present = all.stream().map(this::hasFocus).toList().indexOf(true);
    all.get(Math.floorMod(present + step, all.size())).requestFocus();
  }
}
