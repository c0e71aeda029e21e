package batchscope.scenes.node.studio;

import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The root of a tree of bones. It draws their skins by each bone's local Z, across the tree. */
public final class SkeletonNode extends BoneNode {
  public static final NodeType TYPE =
      new NodeType("Skeleton", SkeletonNode::new, BoneNode.TYPE.table());

  private final List<BoneNode> bones = new ArrayList<>();

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    super.build(out);
    bones.clear();
    collect(this);
    bones.sort(Comparator.comparing(bone -> bone.get(LOCAL_Z)));
  }

  /** Ties go by the order in which the engine attaches bones: each after those below it. */
  private void collect(Node parent) {
    for (Node child : parent.children()) {
      if (isJoint(child)) {
        place(child, Vec2.ZERO);
        if (child.get(VISIBLE)) {
          collect(child);
          bones.add((BoneNode) child);
        }
      }
    }
  }

  @Override
  protected void visit(Visitor visitor) {
    visitSkins(visitor);
    for (int i = 0; i < bones.size(); i++) {
      bones.get(i).visitSkinsFrom(this, visitor);
    }
  }
}
