package batchscope.scenes.node.armature;

import batchscope.scenes.asset.armature.Movement;

/**
 * How far one bone has come in an animation. It adds up floats tick by tick, as the game does, so
 * that a key is reached on the same tick.
 */
final class MovementClock {
  private final Movement movement;
  private final boolean loops;
  private final float delay;
  private boolean leadingIn;
  private float frame;
  private float share;

  MovementClock(Movement movement, boolean loops, float delay) {
    this.movement = movement;
    this.loops = loops;
    this.delay = loops ? delay : 0;
    leadingIn = movement.leadIn() > 0;
    if (!leadingIn) {
      begin(0);
    }
  }

  void tick() {
    frame += movement.speed();
    if (!leadingIn) {
      share = frame / movement.length();
      frame %= movement.length();
    } else if (frame < movement.leadIn()) {
      share = frame / movement.leadIn();
    } else {
      begin(frame - movement.leadIn());
    }
  }

  /** A loop drops what was left of the tick that ended the lead-in. */
  private void begin(float leftOver) {
    leadingIn = false;
    frame = loops ? firstShare() * movement.length() : leftOver;
    share = frame / Math.max(1, movement.length());
  }

  private float firstShare() {
    return delay == 0 ? 0 : 1 - delay;
  }

  boolean isLeadingIn() {
    return leadingIn;
  }

  boolean hasEnded() {
    return !movement.moves() || (!loops && !leadingIn && share >= 1);
  }

  /** The share of the way to the first pose that the lead-in has covered. It slows to a stop. */
  float leadInShare() {
    return (float) StrictMath.sin(share * Math.PI / 2);
  }

  /**
   * The place among the keys, or during the lead-in the place that it leads to. The tick that ends
   * a loop still shows its end.
   */
  float keyTime() {
    float played = leadingIn ? firstShare() : share;
    if (played > 1 && (!loops || delay != 0)) {
      played = loops ? played % 1 : 1;
    }
    return Math.max(0, movement.duration() - 1) * played;
  }
}
