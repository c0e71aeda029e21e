package batchscope.app.window;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Marks the pane that has the keyboard, keeps it there when a control goes, and passes it on.
 * JavaFX's own {@code focusWithin} stays true for a pane with a list, whose cells claim a focus of
 * their own.
 */
final class PaneFocus {
  static final PseudoClass KEYBOARD = PseudoClass.getPseudoClass("keyboard");

  private final Supplier<List<Node>> panes;
  private final ObservableValue<Node> owner;
  private int present = -1;

  PaneFocus(Node area, Supplier<List<Node>> panes) {
    this.panes = panes;
    owner = area.sceneProperty().flatMap(Scene::focusOwnerProperty);
    owner.subscribe(this::follow);
  }

  private void follow(@Nullable Node before, @Nullable Node after) {
    if (after == null && before != null && before.getScene() == null && present >= 0) {
      // The control is gone, and JavaFX is about to start again at the window's first.
      int held = present;
      Platform.runLater(() -> enter(held));
    }
    List<Node> all = panes.get();
    all.forEach(pane -> pane.pseudoClassStateChanged(KEYBOARD, hasFocus(pane)));
    present = all.stream().map(this::hasFocus).toList().indexOf(true);
  }

  private boolean hasFocus(Node pane) {
    return Stream.iterate(owner.getValue(), Objects::nonNull, Node::getParent)
        .anyMatch(pane::equals);
  }

  /** Moves the focus so many panes on, where Tab would have to pass every field. */
  void turn(int step) {
    enter(present + step);
  }

  private void enter(int pane) {
    List<Node> all = panes.get();
    all.get(Math.floorMod(pane, all.size())).requestFocus();
  }
}
