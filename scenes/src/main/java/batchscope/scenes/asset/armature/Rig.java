package batchscope.scenes.asset.armature;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The bones and animations of one armature.
 *
 * @param bones each after its parent, in the order that they are drawn where their Z is equal
 * @param movements in the file's order
 */
public record Rig(String name, List<Bone> bones, List<Movement> movements) {
  /**
   * A bone, whose keys are added to its own pose and Z.
   *
   * @param parent the index of its parent, or -1
   * @param unkeyedZ its Z until a key is reached
   */
  public record Bone(
      String name, int parent, BonePose pose, int z, int unkeyedZ, List<BoneDisplay> displays) {}

  public Optional<Movement> movement(String wanted) {
    return movements.stream()
        .filter(movement -> !wanted.isEmpty() && movement.name().equals(wanted))
        .findFirst();
  }

  /** How a bone stands while nothing is played: as the first animation begins. */
  public BoneKey restingKey(Bone bone) {
    Movement.BoneTrack track =
        movements.isEmpty() ? null : movements.get(0).tracks().get(bone.name());
    return track == null ? BoneKey.HIDDEN : track.keys().get(0);
  }

  /** All displays of one kind, shown or not. */
  public <T extends BoneDisplay> Stream<T> displays(Class<T> kind) {
    return bones.stream()
        .flatMap(bone -> bone.displays().stream())
        .filter(kind::isInstance)
        .map(kind::cast);
  }
}
