package batchscope.scenes.edit.structure;

import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names that are not taken, numbered as Cocos Studio does. */
final class UniqueNames {
  private final Set<String> taken;
  private final Map<String, Integer> lastNumbers = new HashMap<>();

  UniqueNames(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  static UniqueNames in(Scene scene) {
    return new UniqueNames(scene.root().subtree().map(Node::name).toList());
  }

  /** The name itself if it is free or empty, and else with the first free number. */
  String claim(String wanted) {
    String stem = wanted.replaceFirst("_\\d+$", "");
    String name = wanted;
    while (!name.isEmpty() && !taken.add(name)) {
      name = stem + "_" + (lastNumbers.merge(stem, 1, Integer::sum) + 1);
    }
    return name;
  }
}
