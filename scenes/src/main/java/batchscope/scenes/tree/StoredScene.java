package batchscope.scenes.tree;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.property.PropertyValues;
import java.util.ArrayList;
import java.util.List;

/**
 * What a file would hold of a scene at one moment. It is quick to take, suits any thread, and makes
 * copies of the scene.
 */
public record StoredScene(PropertyValues values, StoredNode root) {
  /** The stored values of a node and of those below it. */
  public record StoredNode(
      NodeType type, long id, PropertyValues values, List<StoredNode> children) {
    public static StoredNode of(Node node) {
      List<StoredNode> children = new ArrayList<>(node.children().size());
      node.children().forEach(child -> children.add(of(child)));
      return new StoredNode(node.type(), node.id(), node.storedValues(), children);
    }

    /** New nodes with the same IDs. */
    public Node instantiate(PathMapper paths) {
      Node node = type.create();
      node.setId(id);
      node.setAll(values, paths);
      children.forEach(child -> node.add(child.instantiate(paths)));
      return node;
    }

    private List<?> content() {
      return List.of(type, id, listOf(values), children.stream().map(StoredNode::content).toList());
    }
  }

  /** For the thread that owns the scene. */
  public static StoredScene of(Scene scene) {
    return new StoredScene(scene.storedValues(), StoredNode.of(scene.root()));
  }

  public Scene instantiate(Assets assets) {
    return instantiate(assets, PathMapper.UNCHANGED);
  }

  public Scene instantiate(Assets assets, PathMapper paths) {
    Scene scene = new Scene(assets, root.instantiate(paths));
    scene.setAll(values, paths);
    return scene;
  }

  /** A value that is equal for two scenes exactly if all that they store is equal. */
  public Object content() {
    return List.of(listOf(values), root.content());
  }

  private static List<?> listOf(PropertyValues values) {
    return values.table().properties().stream().map(values::stored).toList();
  }
}
