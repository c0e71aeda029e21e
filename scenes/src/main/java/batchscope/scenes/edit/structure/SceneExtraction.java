package batchscope.scenes.edit.structure;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** Turns sibling nodes into a scene of their own, and nests that in their place. */
public final class SceneExtraction {
  private final StructureEdits structure;
  private final List<Node> nodes;
  private final Scene extracted;
  private final Vec2 origin;

  public SceneExtraction(StructureEdits structure, List<Node> selection) {
    this.structure = structure;
    nodes = Selections.topmost(selection);
    if (nodes.stream().map(Node::parent).distinct().count() != 1) {
      throw new RefusedEditException(
          "Select nodes that have the same parent, to make a scene of them.");
    }
    if (!nodes.stream().allMatch(TransformEdits::isFree)) {
      throw new RefusedEditException(
          "A list or page view places only widgets, so its items cannot be nested scenes.");
    }
    // This refuses what cannot be deleted, before any file is written.
    structure.delete(nodes);
    extracted = ClipboardNodes.of(structure.scene(), nodes).scene();
    // Keys hold positions too, so animated nodes keep their parent's origin.
    origin = hasKeys() ? Vec2.ZERO : nodes.get(0).stored(Node.POSITION);
    if (!hasKeys()) {
      extracted.set(Scene.TIMELINE, Timeline.NONE);
    }
    extracted.root().set(Node.NAME, "Node");
    for (Node copy : extracted.root().children()) {
      Vec2 at = copy.stored(Node.POSITION);
      copy.setPosition(at.x() - origin.x(), at.y() - origin.y());
    }
    // A nested scene without a size would lay its nodes out for nothing, so the pin moves outward.
    extracted
        .root()
        .children()
        .forEach(copy -> copy.set(Node.LAYOUT, copy.table().defaultOf(Node.LAYOUT)));
  }

  /** The new scene, which has no size. */
  public Scene scene() {
    return extracted;
  }

  /** Whether key frames go along, which the outer timeline then has to cue. */
  public boolean hasKeys() {
    return !extracted.get(Scene.TIMELINE).tracks().isEmpty();
  }

  /** A node that shows the new scene, once that is saved as {@code file}. */
  public Node holderOf(AssetPath file) {
    Node first = nodes.get(0);
    Node holder = new ProjectNode();
    holder.set(Node.NAME, file.withExtension("").fileName());
    holder.set(ProjectNode.FILE, file.text());
    holder.set(Node.POSITION, origin);
    holder.set(Node.LOCAL_Z, first.stored(Node.LOCAL_Z));
    Struct rule = first.stored(Node.LAYOUT);
    for (LayoutRule.Axis axis : List.of(LayoutRule.HORIZONTAL, LayoutRule.VERTICAL)) {
      rule = rule.with(axis.stretch(), false).with(axis.percentSize(), false);
    }
    holder.set(Node.LAYOUT, rule);
    return holder;
  }

  /** Puts {@code holder} in the place of the nodes. */
  public Edit replaceWith(Node holder) {
    if (nodes.stream().anyMatch(node -> !structure.scene().equals(node.scene()))) {
      throw new RefusedEditException("The nodes are no longer in the scene.");
    }
    return Edit.all(
        List.of(
            structure.add(List.of(holder), InsertionPoint.before(nodes.get(0))),
            structure.delete(nodes)));
  }
}
