package batchscope.scenes.tree;

import batchscope.scenes.property.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node that shows a named frame, and so can follow {@link Node#showChildren}. */
public interface FlipBookPlayer {
  Property<String> frameProperty();

  /**
   * What it would draw for each frame, one of which it shows now. Null if a change between them
   * would alter more than its vertices. Nodes that look alike return the very same object.
   */
  @Nullable FlipBook flipBook(List<String> frames);
}
