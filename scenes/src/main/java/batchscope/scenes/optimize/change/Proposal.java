package batchscope.scenes.optimize.change;

import java.util.List;
import java.util.Map;

/**
 * A change that has yet to be counted and proved.
 *
 * @param steps by document: {@link #MAIN}, or a nested project's path
 * @param files new files, by their path from the resource folder
 */
public record Proposal(
    ChangeKind kind, Map<String, List<EditStep>> steps, Map<String, byte[]> files) {
  /** The scene itself, as opposed to those nested in it. */
  public static final String MAIN = "";

  public boolean isEmpty() {
    return steps.values().stream().allMatch(List::isEmpty);
  }

  public List<EditStep> stepsIn(String document) {
    return steps.getOrDefault(document, List.of());
  }
}
