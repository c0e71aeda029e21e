package batchscope.scenes.node.armature;

import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.armature.BoneDisplay;
import batchscope.scenes.asset.armature.BonePose;
import batchscope.scenes.asset.armature.Movement;
import batchscope.scenes.asset.armature.Rig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bones of one armature as they stand now. It begins in its resting pose. */
final class LiveRig {
  /** As with nodes, a bone whose Z has changed comes after its equals. */
  private static final Comparator<LiveBone> DRAWING_ORDER =
      Comparator.comparingInt(LiveBone::z).thenComparingLong(LiveBone::arrival);

  private final ArmatureFile file;
  private final Rig rig;
  private final List<LiveBone> bones = new ArrayList<>();
  private final List<KeyPlayer> players = new ArrayList<>();
  private boolean loading = true;
  private long arrivals;

  LiveRig(ArmatureFile file, Rig rig) {
    this.file = file;
    this.rig = rig;
    rig.bones().forEach(bone -> bones.add(new LiveBone(bone, rig.restingKey(bone), this)));
  }

  void play(Movement movement, boolean loops) {
    for (int i = bones.size() - 1; i >= 0; i--) {
      LiveBone bone = bones.get(i);
      Movement.BoneTrack track = movement.tracks().get(bone.data().name());
      if (track == null) {
        bone.show(-1);
      } else {
        players.add(new KeyPlayer(bone, rig.restingKey(bone.data()), movement, track, loops));
      }
    }
  }

  void pauseOnFirstFrame() {
    players.forEach(KeyPlayer::showFirstFrame);
    players.clear();
  }

  /** Plays a sixtieth of a second. The bones must be placed afterwards. */
  void tick() {
    loading = false;
    players.forEach(KeyPlayer::tick);
  }

  /** See {@link LiveBone#place}. */
  void place(BonePose host, boolean ticked) {
    for (LiveBone bone : bones) {
      int parent = bone.data().parent();
      bone.place(parent < 0 ? host : bones.get(parent).placed(), ticked);
    }
  }

  List<LiveBone> inDrawingOrder() {
    return bones.stream().sorted(DRAWING_ORDER).toList();
  }

  /** The engine plays no animation of a nested armature from JSON, so it stays at rest. */
  @Nullable LiveRig nest(BoneDisplay.Nested display) {
    Rig inner = file.rigs().get(display.rig());
    return inner == null ? null : new LiveRig(file, inner);
  }

  boolean isLoading() {
    return loading;
  }

  long nextArrival() {
    return ++arrivals;
  }
}
