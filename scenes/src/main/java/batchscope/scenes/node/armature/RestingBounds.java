package batchscope.scenes.node.armature;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.armature.BoneDisplay;
import batchscope.scenes.asset.armature.BonePose;
import batchscope.scenes.asset.armature.Rig;
import batchscope.scenes.value.Vec2;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** The box around an armature at rest, from which the engine works out its anchor. */
record RestingBounds(Bounds box) {
  static final RestingBounds NONE = new RestingBounds(Bounds.NONE);

  static RestingBounds of(Rig rig, RigArt art) {
    LiveRig resting = new LiveRig(art.file(), rig);
    resting.place(BonePose.NEUTRAL, false);
    return new RestingBounds(around(resting, art));
  }

  private static Bounds around(LiveRig rig, RigArt art) {
    return rig.inDrawingOrder().stream()
        .map(bone -> around(bone, art))
        .filter(box -> !box.equals(new Bounds(0, 0, 0, 0)))
        .reduce(Bounds.NONE, Bounds::union);
  }

  private static Bounds around(LiveBone bone, RigArt art) {
    LiveRig nested = bone.nested();
    if (nested != null) {
      return around(nested, art);
    }
    Bounds box = Bounds.NONE;
    if (bone.display() instanceof BoneDisplay.Effect) {
      box = box.with(bone.placed().x(), bone.placed().y());
    } else if (bone.display() instanceof BoneDisplay.Skin skin) {
      TextureRegion region = art.region(skin, ProblemReporter.SILENT);
      for (int corner = 0; region != null && corner < 4; corner++) {
        Matrix3x2f matrix = RigArt.matrixOf(skin, region, bone);
        Vector2f at =
            new Vector2f(corner % 2, corner >> 1).mul(region.size().x(), region.size().y());
        matrix.transformPosition(at);
        box = box.with(at.x, at.y);
      }
    }
    return box;
  }

  /**
   * The anchor that the engine ends up with for a node. Its reader skips an anchor in the middle,
   * which leaves the origin's place in this box. A node of exactly the box's size has its anchor
   * measured from the box's corner, and any other from the origin.
   */
  Vec2 anchorInEffect(Vec2 anchor, Vec2 size) {
    if (!box.hasArea()) {
      return anchor.equals(Vec2.HALF) ? Vec2.ZERO : anchor;
    }
    Vec2 origin =
        new Vec2((float) (-box.left() / box.width()), (float) (-box.bottom() / box.height()));
    Vec2 set = anchor.equals(Vec2.HALF) ? origin : anchor;
    return size.equals(new Vec2((float) box.width(), (float) box.height()))
        ? new Vec2(set.x() - origin.x(), set.y() - origin.y())
        : set;
  }
}
