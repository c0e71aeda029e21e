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
 * Highlights the focused pane, refocuses it when its focused control is removed, and moves the
 * focus between panes. JavaFX's {@code focusWithin} cannot be used, because it stays true for a
 * pane with a list.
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
      // The focused control was removed, and JavaFX would focus the window's first control.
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

  /** Moves the focus by {@code step} panes, skipping the fields that Tab would stop at. */
  void turn(int step) {
    enter(present + step);
  }

  private void enter(int pane) {
    List<Node> all = panes.get();
    all.get(Math.floorMod(pane, all.size())).requestFocus();
  }
}
