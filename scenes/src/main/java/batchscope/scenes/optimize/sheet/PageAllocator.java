package batchscope.scenes.optimize.sheet;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.packing.RectanglePacker.Size;
import batchscope.scenes.asset.packing.Sheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Shares art out over pages, joining first what is most often drawn in turn. */
final class PageAllocator {
  private record Pair(PackableTexture first, PackableTexture second) {
    long area() {
      return first.area() + second.area();
    }
  }

  /** Art that is to share a page. Compared by identity. */
  private static final class Group {
    final List<PackableTexture> members = new ArrayList<>();
    final Set<Group> tooLargeWith = new HashSet<>();
    boolean savesDraws;
  }

  private final Map<Pair, Long> ties = new LinkedHashMap<>();

  /** {@code weight} is what sharing a page would save; 0 only asks for room that is left. */
  void tie(PackableTexture first, PackableTexture second, long weight) {
    if (first != second) {
      boolean inOrder = first.texture().key().compareTo(second.texture().key()) < 0;
      ties.merge(inOrder ? new Pair(first, second) : new Pair(second, first), weight, Long::sum);
    }
  }

  /** The pages that save a draw, made of the art that {@code wanted} accepts. */
  List<List<PackableTexture>> choose(
      Predicate<PackableTexture> wanted, int maxSide, Progress progress) {
    List<Map.Entry<Pair, Long>> byWorth =
        ties.entrySet().stream()
            .filter(tie -> wanted.test(tie.getKey().first) && wanted.test(tie.getKey().second))
            .sorted(
                Comparator.<Map.Entry<Pair, Long>>comparingLong(tie -> -tie.getValue())
                    .thenComparingLong(tie -> tie.getKey().area()))
            .toList();
    Map<PackableTexture, Group> groups = new HashMap<>();
    for (Map.Entry<Pair, Long> tie : byWorth) {
      progress.step("Choosing sheets");
      Group first = groups.computeIfAbsent(tie.getKey().first, PageAllocator::alone);
      Group second = groups.computeIfAbsent(tie.getKey().second, PageAllocator::alone);
      boolean saves = tie.getValue() > 0;
      // A pressed picture follows its button on to a page, but two pages do not merge for it.
      boolean worthIt = saves || first.savesDraws != second.savesDraws;
      if (first != second && worthIt && !first.tooLargeWith.contains(second)) {
        join(first, second, maxSide, groups);
      }
    }
    return byWorth.stream()
        .map(tie -> groups.getOrDefault(tie.getKey().first, new Group()))
        .distinct()
        .filter(group -> group.savesDraws)
        .map(group -> List.copyOf(group.members))
        .toList();
  }

  private static Group alone(PackableTexture art) {
    Group group = new Group();
    group.members.add(art);
    return group;
  }

  private static void join(
      Group first, Group second, int maxSide, Map<PackableTexture, Group> groups) {
    List<Size> sizes = new ArrayList<>();
    first.members.forEach(art -> sizes.addAll(art.sizes()));
    second.members.forEach(art -> sizes.addAll(art.sizes()));
    if (Sheet.fits(sizes, maxSide)) {
      first.members.addAll(second.members);
      first.savesDraws = true;
      second.members.forEach(art -> groups.put(art, first));
    } else {
      first.tooLargeWith.add(second);
      second.tooLargeWith.add(first);
    }
  }
}
