package batchscope.scenes.node;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Rect;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The engine's ClippingRectangleNode: a scissor over its children, with no GroupCommand. */
public final class ClippingRectangleNode extends Node {
  public static final Property<Rect> RECT =
      Property.of(
          "rect",
          ValueTypes.RECT,
          Rect.ZERO,
          "In the node's space. Rotation moves only its corner.");

  public static final NodeType TYPE =
      new NodeType("ClippingRect", ClippingRectangleNode::new, Node.TYPE.table().with(RECT));

  private final Vector3f corner = new Vector3f();
  private final Vector2f extent = new Vector2f();
  private @Nullable ScissorClip clip;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    clip = new ScissorClip(out, false);
  }

  @Override
  protected boolean usesGlobalZ() {
    return true;
  }

  @Override
  protected boolean issuesWhileHidden() {
    return true;
  }

  @Override
  protected void visit(Visitor visitor) {
    visitor.mv().transformPosition(corner.set(get(RECT).x(), get(RECT).y(), 0));
    measure();
    requireNonNull(clip).begin(visitor, corner.x, corner.y, extent.x, extent.y);
    if (get(VISIBLE)) {
      super.visit(visitor);
    }
    clip.end(visitor);
  }

  /** The engine multiplies the scales up to the root, and looks at nothing else. */
  private void measure() {
    extent.set(1);
    for (Node node = this; node != null; node = node.parent()) {
      extent.mul(node.get(SCALE).x(), node.get(SCALE).y());
    }
    extent.mul(get(RECT).width(), get(RECT).height());
  }

  @Override
  protected void diagnose(ProblemReporter reporter) {
    measure();
    if (!get(VISIBLE)) {
      reporter.report(
          Severity.HINT,
          "hidden-scissor",
          "A ClippingRect issues its two commands even while it is hidden, and they end the batch"
              + " around it. Hide a parent node instead.");
    } else if (extent.x <= -1 || extent.y <= -1) {
      reporter.report(
          Severity.WARNING,
          "negative-scissor",
          "A negative scale makes this scissor's size negative. OpenGL refuses that, so the"
              + " children are not clipped to it. Mirror the children instead.");
    }
  }
}
