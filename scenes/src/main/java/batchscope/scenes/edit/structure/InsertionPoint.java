package batchscope.scenes.edit.structure;

import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.node.SpriteBatchNode;
import batchscope.scenes.node.studio.BoneNode;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.tree.Node;
import java.util.Optional;

/** A gap among a node's children, as they are now. */
public record InsertionPoint(Node parent, int index) {
  /** The point after a node's last child. */
  public static InsertionPoint inside(Node parent) {
    return new InsertionPoint(parent, parent.children().size());
  }

  /** The root has no siblings, so for it this is before its first child. */
  public static InsertionPoint before(Node node) {
    Node parent = node.parent();
    return parent == null
        ? new InsertionPoint(node, 0)
        : new InsertionPoint(parent, parent.children().indexOf(node));
  }

  /** The root has no siblings, so for it this is after its last child. */
  public static InsertionPoint after(Node node) {
    Node parent = node.parent();
    return parent == null
        ? inside(node)
        : new InsertionPoint(parent, parent.children().indexOf(node) + 1);
  }

  /** Where a new node goes: into a node that is made to hold others, and else after it. */
  public static InsertionPoint near(Node node) {
    boolean holds =
        node.type() == Node.TYPE
            || node instanceof Panel
            || node instanceof BoneNode
            || node instanceof ClippingNode
            || node instanceof ClippingRectangleNode
            || node instanceof RenderTexture
            || node instanceof SpriteBatchNode;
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
