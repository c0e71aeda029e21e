package batchscope.renderer.frame;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.material.Material;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the distinct materials of a frame, so that batching compares ints. Unlike a material's
 * ID, a number cannot collide. It lasts for as long as a command uses it.
 */
final class MaterialTable {
  static final int NONE = -1;

  private final Map<Material, Integer> numbers = new HashMap<>();
  private final Deque<Integer> free = new ArrayDeque<>();
  private @Nullable Material[] materials = new Material[0];
  private int[] uses = new int[0];
  private int[] mergesAs = new int[0];
  private int size;

  /** Neighbours mostly share a material, which spares the look-up. */
  private int last = NONE;

  /** The number of {@code material}, which the caller must {@link #release}. */
  @SuppressWarnings("ReferenceEquality") // It spares comparing the records.
  int acquire(Material material) {
    if (last == NONE || (material != materials[last] && !material.equals(materials[last]))) {
      Integer known = numbers.get(material);
      last = known == null ? add(material) : known;
    }
    uses[last]++;
    return last;
  }

  private int add(Material material) {
    Material ofKey = MergeKey.of(material).material();
    int keyNumber = ofKey.equals(material) ? NONE : acquire(ofKey);
    int number = free.isEmpty() ? size++ : free.pop();
    if (number == materials.length) {
      materials = Arrays.copyOf(materials, 2 * size);
      uses = Arrays.copyOf(uses, 2 * size);
      mergesAs = Arrays.copyOf(mergesAs, 2 * size);
    }
    materials[number] = material;
    mergesAs[number] = keyNumber == NONE ? number : keyNumber;
    numbers.put(material, number);
    return number;
  }

  void release(int number) {
    if (number == NONE || --uses[number] > 0) {
      return;
    }
    numbers.remove(get(number));
    materials[number] = null;
    free.push(number);
    if (mergesAs[number] != number) {
      release(mergesAs[number]);
    }
  }

  Material get(int number) {
    return requireNonNull(materials[number]);
  }

  /** The number of the material's {@link MergeKey}. */
  int mergesAs(int number) {
    return mergesAs[number];
  }

  /** More than every number in use. */
  int size() {
    return size;
  }

  boolean isInUse(int number) {
    return uses[number] > 0;
  }
}
