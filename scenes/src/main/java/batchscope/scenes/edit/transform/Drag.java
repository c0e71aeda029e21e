package batchscope.scenes.edit.transform;

import batchscope.scenes.edit.Edit;
import java.util.List;
import org.joml.Vector2dc;

/** Turns the pointer's place in the scene into an edit of the scene as the drag found it. */
@FunctionalInterface
public interface Drag {
  /**
   * The modifier keys, by what they mean.
   *
   * @param constrained keeps to an axis, to the proportions, or to steps of an angle
   * @param aboutAnchor keeps the anchor in place, and not the opposite side
   * @param free turns snapping off
   */
  record Keys(boolean constrained, boolean aboutAnchor, boolean free) {
    public static final Keys NONE = new Keys(false, false, false);
  }

  /** An edit, and the lines that it has snapped to. */
  record Outcome(Edit edit, List<Snapping.Guide> guides) {
    Outcome(Edit edit) {
      this(edit, List.of());
    }
  }

  Outcome to(Vector2dc pointer, Keys keys);
}
