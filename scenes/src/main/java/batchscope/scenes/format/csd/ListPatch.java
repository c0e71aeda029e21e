package batchscope.scenes.format.csd;

import batchscope.scenes.file.XmlTag;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Patches a list of keys or clips, so that those which did not change keep their text. */
final class ListPatch {
  private ListPatch() {}

  /**
   * @param own the children of {@code list}, in the order of {@code before}
   * @param before what they say, as Batchscope would spell it
   */
  static void apply(XmlTag list, List<XmlTag> own, List<XmlTag> before, List<XmlTag> after) {
    Map<String, Deque<Integer>> byText = new HashMap<>();
    TreeSet<Integer> changed = new TreeSet<>();
    for (int i = 0; i < before.size(); i++) {
      byText.computeIfAbsent(before.get(i).toString(), text -> new ArrayDeque<>()).add(i);
      changed.add(i);
    }
    Map<XmlTag, XmlTag> kept = new HashMap<>();
    for (XmlTag wanted : after) {
      Integer same = byText.getOrDefault(wanted.toString(), new ArrayDeque<>()).poll();
      if (same != null) {
        kept.put(wanted, own.get(same));
        changed.remove(same);
      }
    }
    List<XmlTag> result = new ArrayList<>();
    for (XmlTag wanted : after) {
      Integer reused = kept.containsKey(wanted) ? null : changed.pollFirst();
      if (reused != null) {
        own.get(reused).patch(before.get(reused), wanted);
      }
      result.add(reused == null ? kept.getOrDefault(wanted, wanted) : own.get(reused));
    }
    changed.forEach(gone -> list.remove(own.get(gone)));
    list.setChildren(result);
  }
}
