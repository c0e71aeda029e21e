package batchscope.scenes.optimize.change;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * A change that has yet to be counted and proved.
 *
 * @param steps by the scene's path from the resource folder
 * @param files new files, and new content for {@code .csi} files, by such a path
 */
public record Proposal(
    ChangeKind kind, Map<String, List<EditStep>> steps, Map<String, byte[]> files) {
  public boolean isEmpty() {
    return files.isEmpty() && steps.values().stream().allMatch(List::isEmpty);
  }

  public List<EditStep> stepsIn(String document) {
    return steps.getOrDefault(document, List.of());
  }

  /** With only the steps that {@code kept} accepts, given their document. */
  public Proposal filtered(BiPredicate<String, EditStep> kept) {
    Map<String, List<EditStep>> rest = new LinkedHashMap<>();
    steps.forEach(
        (document, all) ->
            rest.put(document, all.stream().filter(step -> kept.test(document, step)).toList()));
    return new Proposal(kind, rest, files);
  }
}
