package batchscope.scenes.studio;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.node.Shading;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Types;
import batchscope.scenes.tree.Build;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Playback;
import batchscope.scenes.tree.Walk;
import batchscope.scenes.value.Vec2;
import batchscope.scenes.widget.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A joint of a {@link Skeleton}. Its children that are not bones are its skins. */
public class Bone extends Node implements Shading.Overriding {
  public static final Property<Float> LENGTH =
      Property.of("length", Types.NUMBER, 0f, "How long Cocos Studio draws the bone.");

  public static final NodeType TYPE =
      new NodeType("Bone", Bone::new, Widget.CASCADING.with(LENGTH, Shading.BLEND));

  /**
   * While a skeleton draws one bone's skins: the next bone on the way there, or this at the end.
   */
  private @Nullable Bone via;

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
    return get(Shading.BLEND).orElse(BlendFunc.ALPHA_PREMULTIPLIED);
  }

  @Override
  protected void build(Build out) {
    if (!builtBlend.equals(blendOfChildren())) {
      builtBlend = blendOfChildren();
      out.rebuildChildren();
    }
    // Placing the children has this built again when their local Z changes.
    children().forEach(child -> place(child, Vec2.ZERO));
    skins =
        children().stream()
            .filter(child -> !isJoint(child))
            .sorted(Playback.DRAWING_ORDER)
            .toList();
    skins.forEach(skin -> reportIfSkeleton(skin, out));
  }

  private static void reportIfSkeleton(Node skin, Build out) {
    Node loaded = skin instanceof ProjectNode nest ? nest.root(out.assets()).orElse(skin) : skin;
    if (loaded instanceof Skeleton) {
      String message =
          "The engine takes the skeleton \"%s\" for a bone of this one too, and draws its skins twice. They are counted once here. Put it inside a plain node.";
      out.report(Severity.WARNING, Problem.ENGINE_DIFFERS, message.formatted(skin.name()));
    }
  }

  /** A skeleton inside another is a skin, which orders its own bones. */
  static boolean isJoint(Node node) {
    return node instanceof Bone && !(node instanceof Skeleton);
  }

  @Override
  protected void visit(Walk walk) {
    Bone next = via;
    via = null;
    if (next == null) {
      super.visit(walk);
    } else if (next == this) {
      visitSkins(walk);
    } else {
      walk.visit(next);
    }
  }

  final void visitSkins(Walk walk) {
    for (int i = 0; i < skins.size(); i++) {
      walk.visit(skins.get(i));
    }
  }

  /** From {@code skeleton}, which the walk is at, down through the bones to this one's skins. */
  final void visitSkinsFrom(Skeleton skeleton, Walk walk) {
    Bone top = this;
    via = this;
    while (top.parent() instanceof Bone above && above != skeleton) {
      above.via = top;
      top = above;
    }
    walk.visit(top);
  }
}
