package batchscope.scenes.node.studio;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.TimelinePlayback;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A joint of a {@link SkeletonNode}. Its children that are not bones are its skins. */
public class BoneNode extends Node implements MaterialProperties.Overriding {
  public static final Property<Float> LENGTH =
      Property.of("length", ValueTypes.NUMBER, 0f, "How long Cocos Studio draws the bone.");

  public static final NodeType TYPE =
      new NodeType("Bone", BoneNode::new, Widget.CASCADING.with(LENGTH, MaterialProperties.BLEND));

  /**
   * While a skeleton draws one bone's skins: the next bone on the way there, or this at the end.
   */
  private @Nullable BoneNode via;

  private List<Node> skins = List.of();
  private BlendFunc builtBlend = BlendFunc.ALPHA_PREMULTIPLIED;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected final boolean inheritsColor() {
    return false;
  }

  @Override
  public final BlendFunc blendOfChildren() {
    return get(MaterialProperties.BLEND).orElse(BlendFunc.ALPHA_PREMULTIPLIED);
  }

  @Override
  protected void build(BuildContext out) {
    if (!builtBlend.equals(blendOfChildren())) {
      builtBlend = blendOfChildren();
      out.rebuildChildren();
    }
    // Placing the children has this built again when their local Z changes.
    children().forEach(child -> place(child, Vec2.ZERO));
    skins =
        children().stream()
            .filter(child -> !isJoint(child))
            .sorted(TimelinePlayback.DRAWING_ORDER)
            .toList();
    skins.forEach(skin -> reportIfSkeleton(skin, out));
  }

  private static void reportIfSkeleton(Node skin, BuildContext out) {
    Node loaded = skin instanceof ProjectNode nest ? nest.root(out.assets()).orElse(skin) : skin;
    if (loaded instanceof SkeletonNode) {
      String message =
          "The engine takes the skeleton \"%s\" for a bone of this one too, and draws its skins twice. They are counted once here. Put it inside a plain node.";
      out.report(Severity.WARNING, Problem.ENGINE_DIFFERS, message.formatted(skin.name()));
    }
  }

  /** A skeleton inside another is a skin, which orders its own bones. */
  static boolean isJoint(Node node) {
    return node instanceof BoneNode && !(node instanceof SkeletonNode);
  }

  @Override
  protected void visit(Visitor visitor) {
    BoneNode next = via;
    via = null;
    if (next == null) {
      super.visit(visitor);
    } else if (next == this) {
      visitSkins(visitor);
    } else {
      visitor.visit(next);
    }
  }

  final void visitSkins(Visitor visitor) {
    for (int i = 0; i < skins.size(); i++) {
      visitor.visit(skins.get(i));
    }
  }

  /** Visits this bone's skins, starting from {@code skeleton}, where the visitor is. */
  final void visitSkinsFrom(SkeletonNode skeleton, Visitor visitor) {
    BoneNode top = this;
    via = this;
    while (top.parent() instanceof BoneNode above && above != skeleton) {
      above.via = top;
      top = above;
    }
    visitor.visit(top);
  }
}
