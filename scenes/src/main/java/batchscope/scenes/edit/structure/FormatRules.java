package batchscope.scenes.edit.structure;

import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.Optional;

/**
 * What a scene's file can hold, which whoever saves it knows. An empty answer means that it can.
 */
public interface FormatRules {
  Optional<String> whyNot(NodeType type);

  Optional<String> whyNot(Node node, Property<?> property);
}
