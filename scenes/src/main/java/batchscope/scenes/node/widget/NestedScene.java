package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.tree.Node;
import java.util.Optional;

/** A node that shows another scene. In the engine it is that scene's root, and of its class. */
public interface NestedScene {
  /** Empty if the scene cannot be read. It may be asked for before this node is built. */
  Optional<Node> root(Assets assets);
}
