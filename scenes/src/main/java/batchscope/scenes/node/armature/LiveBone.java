package batchscope.scenes.node.armature;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.armature.BoneDisplay;
import batchscope.scenes.asset.armature.BoneKey;
import batchscope.scenes.asset.armature.BonePose;
import batchscope.scenes.asset.armature.Rig;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One bone as it stands now: its pose, its place in the order, and what it shows. */
final class LiveBone {
  private final Rig.Bone data;
  private final LiveRig owner;

  /** A nested armature is only paused while hidden, so its particles live on. */
  private final Map<Integer, LiveRig> nestedRigs = new HashMap<>();

  private BonePose keyed;
  private BonePose placed = BonePose.NEUTRAL;
  private int z;
  private long arrival;
  private BlendFunc blend = BlendFunc.ALPHA_PREMULTIPLIED;
  private Color tint = Color.WHITE;

  /** Once a key with a colour has played, all keys tint the bone, and those without one white. */
  private boolean keysTint;

  private int displayIndex = -1;
  private @Nullable LiveRig nested;
  private List<Vec2> trail = new ArrayList<>();

  LiveBone(Rig.Bone data, BoneKey resting, LiveRig owner) {
    this.data = data;
    this.owner = owner;
    z = data.unkeyedZ();
    keyed = resting.pose();
    show(resting.display());
    tint = resting.tint();
  }

  /** Takes from a key what is never tweened. */
  void reach(BoneKey key) {
    show(key.display());
    blend = key.blend();
    if (z != data.z() + key.z()) {
      z = data.z() + key.z();
      arrival = owner.nextArrival();
    }
  }

  /** A bone never travels to or from a key at which it is hidden. */
  void tween(BoneKey from, BoneKey to, float share) {
    boolean appears = from.display() < 0 && to.display() >= 0;
    boolean vanishes = to.display() < 0 && from.display() >= 0;
    BoneKey start = appears ? to : from;
    float covered = appears || vanishes || !start.tweens() ? 0 : share;
    keyed = start.pose().towards(to.pose(), covered);
    keysTint |= to.color() != null || (from.color() != null && !appears && !vanishes);
    if (keysTint) {
      tint = mix(start.tint(), to.tint(), covered);
    }
  }

  private static Color mix(Color from, Color to, float share) {
    return Channel.mixColors(from, to, share)
        .withAlpha(Channel.mixLevels(from.alpha(), to.alpha(), share));
  }

  /** Shows another display; an emitter starts afresh. An index below 0 hides the bone. */
  void show(int index) {
    if (index != displayIndex) {
      displayIndex = index;
      nested =
          display() instanceof BoneDisplay.Nested inner
              ? nestedRigs.computeIfAbsent(index, first -> owner.nest(inner))
              : null;
      trail = new ArrayList<>();
      // The colour that the bone was made with lasts only until the game has loaded it.
      tint = owner.isLoading() ? tint : Color.WHITE;
    }
  }

  /**
   * Works out where the bone and its nested armature are.
   *
   * @param ticked whether a tick has passed, in which an emitter may have borne particles here
   */
  void place(BonePose parent, boolean ticked) {
    placed = keyed.plus(data.pose(), 1).under(parent);
    if (nested != null) {
      nested.place(placed, ticked);
    } else if (ticked && display() instanceof BoneDisplay.Effect) {
      trail.add(new Vec2(placed.x(), placed.y()));
    }
  }

  Rig.Bone data() {
    return data;
  }

  /** What the keys add to its own pose. */
  BonePose keyed() {
    return keyed;
  }

  /** In the space of the outermost armature. */
  BonePose placed() {
    return placed;
  }

  int z() {
    return z;
  }

  /** Rises with each change of Z, and is 0 for a bone that still has its own. */
  long arrival() {
    return arrival;
  }

  BlendFunc blend() {
    return blend;
  }

  Color tint() {
    return tint;
  }

  @Nullable BoneDisplay display() {
    return displayIndex >= 0 && displayIndex < data.displays().size()
        ? data.displays().get(displayIndex)
        : null;
  }

  @Nullable LiveRig nested() {
    return nested;
  }

  /** Where the bone was at each tick since its emitter was shown. */
  List<Vec2> trail() {
    return trail;
  }
}
