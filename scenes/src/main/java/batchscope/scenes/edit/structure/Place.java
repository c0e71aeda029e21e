package batchscope.scenes.edit.structure;

import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRect;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.node.SpriteBatch;
import batchscope.scenes.studio.Bone;
import batchscope.scenes.tree.Node;
import batchscope.scenes.widget.Panel;
import java.util.Optional;

/** A gap among a node's children, as they are now. */
public record Place(Node parent, int index) {
  /** After the last child. */
  public static Place inside(Node parent) {
    return new Place(parent, parent.children().size());
  }

  /** The root has no siblings, so for it this is before its first child. */
  public static Place before(Node node) {
    Node parent = node.parent();
    return parent == null ? new Place(node, 0) : new Place(parent, parent.children().indexOf(node));
  }

  /** The root has no siblings, so for it this is after its last child. */
  public static Place after(Node node) {
    Node parent = node.parent();
    return parent == null ? inside(node) : new Place(parent, parent.children().indexOf(node) + 1);
  }

  /** Where a new node goes: into a node that is made to hold others, and else after it. */
  public static Place near(Node node) {
    boolean holds =
        node.type() == Node.TYPE
            || node instanceof Panel
            || node instanceof Bone
            || node instanceof ClippingNode
            || node instanceof ClippingRect
            || node instanceof RenderTexture
            || node instanceof SpriteBatch;
    return holds ? inside(node) : after(node);
  }

  /** The child so many places past the gap: 0 is the next, and -1 the one before. */
  public Optional<Node> neighbour(int offset) {
    int at = index + offset;
    return at >= 0 && at < parent.children().size()
        ? Optional.of(parent.children().get(at))
        : Optional.empty();
  }
}
