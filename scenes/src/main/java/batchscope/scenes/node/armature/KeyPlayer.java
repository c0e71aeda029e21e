package batchscope.scenes.node.armature;

import batchscope.scenes.asset.armature.BoneKey;
import batchscope.scenes.asset.armature.BonePose;
import batchscope.scenes.asset.armature.Movement;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** Moves one bone through its keys in an animation. */
final class KeyPlayer {
  /** What the engine leads a bone with a single key towards, whatever that key says. */
  private static final BonePose DOUBLED = new BonePose(0, 0, 2, 2, 0, 0);

  private final LiveBone bone;
  private final Movement movement;
  private final Movement.BoneTrack track;
  private final MovementClock clock;

  /** Where the lead-in starts and ends. */
  private final BoneKey outset;

  private final BoneKey goal;
  private boolean pastLastKey;

  KeyPlayer(
      LiveBone bone, BoneKey resting, Movement movement, Movement.BoneTrack track, boolean loops) {
    this.bone = bone;
    this.movement = movement;
    this.track = track;
    clock = new MovementClock(movement, loops, track.delay());
    BoneKey first = track.keys().get(0);
    if (track.keys().size() == 1 && movement.duration() != 0) {
      outset = BoneKey.HIDDEN.with(0, BonePose.NEUTRAL, resting.display());
      goal = outset.with(0, DOUBLED, outset.display());
    } else {
      // The engine takes the resting key for an absolute pose, so a lead-in starts out of place.
      outset = resting.with(0, resting.pose().plus(bone.data().pose(), -1), first.display());
      BonePose start = first.pose();
      if (clock.isLeadingIn() && clock.keyTime() > 0) {
        // A bone that lags behind leads into the middle of its loop.
        showKeysAt(clock.keyTime());
        start = bone.keyed();
      }
      goal = first.with(0, start.turnedNear(outset.pose()), first.display());
    }
    if (!clock.isLeadingIn()) {
      hold(first);
    }
    show();
  }

  /** Stands on the animation's first frame, without any lead-in or delay. */
  void showFirstFrame() {
    if (movement.duration() > 0) {
      showKeysAt(0);
    }
  }

  void tick() {
    if (!clock.hasEnded()) {
      clock.tick();
      show();
    }
  }

  private void show() {
    if (clock.isLeadingIn()) {
      bone.reach(outset);
      bone.tween(outset, goal, clock.leadInShare());
    } else if (movement.duration() > 0) {
      showKeysAt(clock.keyTime());
    }
  }

  private void showKeysAt(float time) {
    List<BoneKey> keys = track.keys();
    int index = track.indexAt(time);
    boolean wasPast = pastLastKey;
    pastLastKey = index == keys.size() - 1;
    BoneKey from = keys.get(Math.max(0, index));
    if (index < 0 || (pastLastKey && wasPast)) {
      hold(from);
      return;
    }
    // On the tick that passes the last key, the engine tweens backwards from there to the first.
    BoneKey to = keys.get((index + 1) % keys.size());
    float share =
        to.frame() == from.frame() ? 0 : (time - from.frame()) / (to.frame() - from.frame());
    bone.reach(from);
    if (from.easing() != BoneKey.FROZEN || !from.tweens()) {
      bone.tween(from, to, pastLastKey ? share : easingOf(from).at(share));
    }
  }

  private void hold(BoneKey key) {
    bone.reach(key);
    if (key.easing() != BoneKey.FROZEN || !pastLastKey) {
      bone.tween(key, key, 0);
    }
  }

  private Easing easingOf(BoneKey key) {
    int type = key.easing() == BoneKey.LINEAR ? movement.easing() : key.easing();
    if (type == BoneKey.LINEAR || type == BoneKey.FROZEN) {
      return Easing.LINEAR;
    }
    List<Double> values = key.easingValues();
    return new Easing(
        Easing.Curve.ofStudioType(type),
        IntStream.range(0, values.size() / 2)
            .mapToObj(
                i -> new Vec2(values.get(2 * i).floatValue(), values.get(2 * i + 1).floatValue()))
            .toList());
  }
}
