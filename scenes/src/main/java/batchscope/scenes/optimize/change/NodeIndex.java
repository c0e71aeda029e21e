package batchscope.scenes.optimize.change;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A scene whose nodes are looked up by ID. */
public final class NodeIndex {
  private final Scene scene;
  private final Map<Long, Node> nodes = new HashMap<>();

  public NodeIndex(Scene scene) {
    this.scene = scene;
    scene.root().subtree().forEach(node -> nodes.put(node.id(), node));
  }

  public Scene scene() {
    return scene;
  }

  public Node node(long id) {
    return Objects.requireNonNull(nodes.get(id), "the scene has changed since it was examined");
  }

  /** Has {@code heir} take over a node's place, ID, common properties and content. */
  public Edit replace(long id, Node heir) {
    Node old = node(id);
    Node parent = Objects.requireNonNull(old.parent(), "a root cannot be replaced");
    heir.table().properties().stream()
        .filter(property -> old.table().has(property))
        .forEach(property -> copy(property, old, heir));
    heir.setId(id);
    nodes.put(id, heir);
    List<Edit> edits = new ArrayList<>();
    edits.add(Edit.remove(old));
    old.children().stream()
        .skip(old.type().firstChildRole() == null ? 0 : 1)
        .forEach(child -> edits.add(() -> Edit.move(child, heir, heir.children().size()).apply()));
    edits.add(Edit.insert(parent, parent.children().indexOf(old), heir));
    return Edit.all(edits);
  }

  private static <T> void copy(Property<T> property, Node from, Node to) {
    to.set(property, from.stored(property));
  }
}
