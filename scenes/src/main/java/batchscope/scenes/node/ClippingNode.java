package batchscope.scenes.node;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import org.jspecify.annotations.Nullable;

/** Clips its children to the shape of its first child, the stencil, inside a GroupCommand. */
public final class ClippingNode extends Node {
  public static final Property<Boolean> INVERTED =
      Property.of("inverted", ValueTypes.FLAG, false, "Shows what is outside the stencil.");
  public static final Property<Float> ALPHA_THRESHOLD =
      Property.of(
          "alphaThreshold",
          ValueTypes.NUMBER.where(n -> n >= 0 && n <= 1, "must be 0 to 1"),
          1f,
          "Below 1, only the stencil's fragments of greater alpha count.");

  public static final NodeType TYPE =
      new NodeType(
          "ClippingNode",
          ClippingNode::new,
          Node.TYPE.table().with(INVERTED, ALPHA_THRESHOLD),
          "stencil");

  /** Null while there is nothing to clip. */
  private @Nullable StencilClip clip;

  private Node stencil = this;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    clip = null;
    if (children().size() > 1) {
      clip = new StencilClip(out, get(INVERTED), get(ALPHA_THRESHOLD));
      stencil = children().get(0);
    }
  }

  @Override
  protected boolean usesGlobalZ() {
    return true;
  }

  @Override
  protected void visit(Visitor visitor) {
    if (clip != null) {
      clip.beginShape(visitor);
      visitor.visit(stencil);
      clip.beginContent(visitor);
      super.visit(visitor);
      clip.end(visitor);
    }
  }
}
