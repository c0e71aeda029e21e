package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.Map;

/** A look that every widget of a scene can be previewed in. It lies over the stored values. */
public enum WidgetState {
  STORED,
  PRESSED,
  DISABLED;

  /** For each picture at rest, the one that takes its place under a finger. */
  private static final Map<Property<Picture>, Property<Picture>> UNDER_A_FINGER =
      Map.of(
          Button.NORMAL,
          Button.PRESSED,
          CheckBox.BOX,
          CheckBox.PRESSED_BOX,
          Slider.BALL,
          Slider.PRESSED_BALL);

  /** Holds until the nodes are put to {@link Node#rest}. */
  public void apply(Scene scene) {
    if (this != STORED) {
      scene.root().subtree().filter(node -> node.table().has(Widget.ENABLED)).forEach(this::apply);
    }
  }

  private void apply(Node widget) {
    widget.animate(Widget.ENABLED, this == PRESSED);
    UNDER_A_FINGER.forEach(
        (atRest, pressed) -> {
          if (this == PRESSED && widget.table().has(atRest) && !widget.stored(pressed).isEmpty()) {
            widget.animate(atRest, widget.stored(pressed));
          }
        });
  }
}
