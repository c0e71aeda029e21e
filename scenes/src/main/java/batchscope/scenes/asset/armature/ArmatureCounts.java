package batchscope.scenes.asset.armature;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts an armature's bones and particle emitters, including every copy of a nested armature.
 *
 * @param depth how many armatures lie one inside the other
 * @param effects how many emitters there are of each particle file
 */
public record ArmatureCounts(long bones, int depth, Map<String, Long> effects) {
  /** Counts every armature of a file, by name. It refuses those that could never be made. */
  static Map<String, ArmatureCounts> ofAll(Path file, Map<String, Rig> rigs)
      throws BadFileException {
    Counter counter = new Counter(file, rigs);
    for (Rig rig : rigs.values()) {
      counter.count(rig);
    }
    return counter.counted;
  }

  private static final class Counter {
    private final Path file;
    private final Map<String, Rig> rigs;
    private final Map<String, ArmatureCounts> counted = new HashMap<>();
    private final List<String> open = new ArrayList<>();

    Counter(Path file, Map<String, Rig> rigs) {
      this.file = file;
      this.rigs = rigs;
    }

    ArmatureCounts count(Rig rig) throws BadFileException {
      if (open.contains(rig.name())) {
        throw new BadFileException(file, "the armature " + rig.name() + " is nested in itself");
      }
      requireDepth(open.size());
      ArmatureCounts census = counted.get(rig.name());
      if (census == null) {
        open.add(rig.name());
        census = countAnew(rig);
        open.remove(open.size() - 1);
        counted.put(rig.name(), census);
      }
      requireDepth(census.depth);
      return census;
    }

    private ArmatureCounts countAnew(Rig rig) throws BadFileException {
      long bones = rig.bones().size();
      int depth = 0;
      Map<String, Long> effects = new LinkedHashMap<>();
      rig.displays(BoneDisplay.Effect.class)
          .forEach(effect -> effects.merge(effect.file(), 1L, Long::sum));
      for (BoneDisplay.Nested display : rig.displays(BoneDisplay.Nested.class).toList()) {
        Rig nested = rigs.get(display.rig());
        if (nested != null) {
          ArmatureCounts inner = count(nested);
          bones += inner.bones;
          depth = Math.max(depth, inner.depth);
          inner.effects.forEach((effect, copies) -> effects.merge(effect, copies, Long::sum));
        }
      }
      if (bones > Limits.BONES) {
        throw new BadFileException(
            file, "it unfolds to more bones than the limit of " + Limits.BONES);
      }
      return new ArmatureCounts(bones, depth + 1, effects);
    }

    private void requireDepth(int depth) throws BadFileException {
      if (depth > Limits.NESTING) {
        throw new BadFileException(
            file, "its armatures are nested deeper than the limit of " + Limits.NESTING);
      }
    }
  }
}
