package batchscope.scenes.json;

import batchscope.scenes.property.PropertyValues;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.List;

/** What a file would hold of a scene at one moment. It is quick to take, and suits any thread. */
public final class StoredScene {
  record StoredNode(NodeType type, long id, PropertyValues values, List<StoredNode> children) {
    static StoredNode of(Node node) {
      List<StoredNode> children = new ArrayList<>(node.children().size());
      node.children().forEach(child -> children.add(of(child)));
      return new StoredNode(node.type(), node.id(), node.storedValues(), children);
    }
  }

  final PropertyValues values;
  final StoredNode root;

  private StoredScene(Scene scene) {
    values = scene.storedValues();
    root = StoredNode.of(scene.root());
  }

  /** For the thread that owns the scene. */
  public static StoredScene of(Scene scene) {
    return new StoredScene(scene);
  }
}
