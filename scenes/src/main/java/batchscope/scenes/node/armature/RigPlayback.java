package batchscope.scenes.node.armature;

import batchscope.scenes.asset.armature.ArmatureCounts;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.armature.BonePose;
import batchscope.scenes.asset.armature.Movement;
import batchscope.scenes.asset.armature.Rig;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays an armature at 60 ticks a second. The pose at a time never depends on the times asked for
 * before: playing forward continues from the last tick, and going back starts again.
 */
final class RigPlayback {
  private static final double TICKS_A_SECOND = 60;
  private static final int MOST_TICKS = 10 * 60 * 60;

  /** Ticks times bones: keeps the longest jump in time to a second or so. */
  private static final int MOST_WORK = 10_000_000;

  private final ArmatureFile file;
  private final Rig rig;
  private final @Nullable Movement movement;
  private final boolean plays;
  private final boolean loops;
  private final ArmatureCounts census;
  private LiveRig live;
  private int tick;

  /** Without an animation of that name, the armature stays at rest. */
  RigPlayback(ArmatureFile file, Rig rig, String animation, boolean plays, boolean loops) {
    this.file = file;
    this.rig = rig;
    this.plays = plays;
    this.loops = loops;
    movement = rig.movement(animation).orElse(null);
    census = file.censusOf(rig);
    live = start();
  }

  private LiveRig start() {
    LiveRig started = new LiveRig(file, rig);
    if (movement != null) {
      started.play(movement, loops);
    }
    if (!plays) {
      started.pauseOnFirstFrame();
    }
    return started;
  }

  /** Valid until the next call. */
  LiveRig at(float seconds) {
    int target = tickAt(seconds);
    if (target < tick) {
      live = start();
      tick = 0;
    }
    for (; tick < target; tick++) {
      live.tick();
      // Only particles remember where the bones have been.
      if (!census.effects().isEmpty()) {
        live.place(BonePose.NEUTRAL, true);
      }
    }
    live.place(BonePose.NEUTRAL, false);
    return live;
  }

  /** Past the last tick that is played, the later half of the ticks repeats. */
  private int tickAt(float seconds) {
    long wanted = Timeline.framesIn(seconds, 1);
    long half = Math.max(1, Math.min(MOST_TICKS, MOST_WORK / Math.max(1, census.bones())) / 2);
    return (int) (wanted < half ? wanted : half + wanted % half);
  }

  /** How long one pass of the animation takes; 0 if the bones stand still. */
  float seconds() {
    return movement != null && plays && movement.moves()
        ? (float) (movement.tickOf(Math.max(1, movement.duration() - 1)) / TICKS_A_SECOND)
        : 0;
  }

  /** When each key frame is first reached. */
  DoubleStream keyTimes() {
    if (movement == null || seconds() == 0) {
      return DoubleStream.empty();
    }
    return movement.tracks().values().stream()
        .flatMap(track -> track.keys().stream())
        .mapToInt(key -> key.frame())
        .distinct()
        .mapToDouble(movement::tickOf)
        .map(ticks -> (float) (ticks / TICKS_A_SECOND));
  }
}
