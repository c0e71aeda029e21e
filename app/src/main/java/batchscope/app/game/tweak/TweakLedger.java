package batchscope.app.game.tweak;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What the tweaks so far come to: the last value of each property that is not as it was. */
public final class TweakLedger {
  private record Subject(NodeHandle node, TweakKind kind) {
    static Subject of(Tweak tweak) {
      return new Subject(tweak.node(), tweak.kind());
    }
  }

  private final Map<Subject, Tweak> originals = new HashMap<>();
  private final Map<Subject, Tweak> latest = new LinkedHashMap<>();

  /** A node keeps its first handle, whose tree is the nearest to what the game's code makes. */
  private final Map<NodeHandle, NodeHandle> firstHandles = new HashMap<>();

  /** A handle from each listing whose order of children a local Z went on to change. */
  private final List<NodeHandle> beforeReorders = new ArrayList<>();

  /** Notes a tweak that was made, and the value that it replaced. */
  public void note(Tweak made, Tweak before) {
    Subject subject = Subject.of(made);
    originals.putIfAbsent(subject, before);
    NodeHandle node = firstHandles.computeIfAbsent(made.node(), this::asTheGameOrderedIt);
    if (made.kind() == TweakKind.LOCAL_Z
        && beforeReorders.stream().noneMatch(node::sharesListingWith)) {
      beforeReorders.add(node);
    }
    latest.remove(subject);
    latest.put(subject, new Tweak(node, made.kind(), made.first(), made.second(), made.third()));
  }

  private NodeHandle asTheGameOrderedIt(NodeHandle node) {
    return beforeReorders.stream()
        .map(node::listedWith)
        .flatMap(Optional::stream)
        .findFirst()
        .orElse(node);
  }

  /** In the order in which they were made, which matters among equal local Zs. */
  public List<Tweak> changes() {
    return latest.values().stream()
        .filter(
            tweak -> !tweak.hasValueOf(Objects.requireNonNull(originals.get(Subject.of(tweak)))))
        .toList();
  }
}
