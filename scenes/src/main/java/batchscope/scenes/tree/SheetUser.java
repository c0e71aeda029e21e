package batchscope.scenes.tree;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.Property;
import java.util.List;

/** A node for which the game loads sprite sheets. */
public interface SheetUser {
  /** Whether the sheets that the node needs depend on this property. */
  boolean choosesSheets(Property<?> property);

  /** The stored pictures, whose sheets are loaded before any node of the file is made. */
  default List<Picture> pictures() {
    return List.of();
  }

  /** Adds the sheets that are loaded only when the engine comes to make this node. */
  default void loadSheets(SheetOrder order) {}
}
