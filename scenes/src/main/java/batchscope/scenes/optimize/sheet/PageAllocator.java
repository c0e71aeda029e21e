package batchscope.scenes.optimize.sheet;

import batchscope.renderer.progress.Progress;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shares art out over pages, joining first what is most often drawn in turn. It knows no scene. */
public final class PageAllocator<T> {
  private static final int BYTES_A_TEXEL = 4;

  /** How many of a page's largest members are tried for one to give up. */
  private static final int WEIGHED = 6;

  /** What the allocator must know of the art. */
  public interface Rules<T> {
    /** What it puts on a page. Empty if it cannot go on one. */
    List<Sheet.Piece> pieces(T art);

    /** The memory that is saved once it is on a page. */
    long freedBytes(T art);

    boolean mayShare(List<T> members);
  }

  /**
   * The outcome.
   *
   * @param tooCostly what was left off for the memory that it would take
   * @param growth the bytes by which the pages exceed what they free
   */
  public record Allocation<T>(List<List<T>> pages, List<T> tooCostly, long growth) {}

  private record Pair<T>(T first, T second) {}

  /** Art that is to share a page. Compared by identity. */
  private final class Group {
    final List<T> members = new ArrayList<>();
    final Set<Group> apartFrom = new HashSet<>();
    boolean savesDraws;
  }

  private final Rules<T> rules;
  private final int maxSide;
  private final Map<Pair<T>, Long> ties = new LinkedHashMap<>();
  private final Map<List<T>, Long> growths = new HashMap<>();

  public PageAllocator(Rules<T> rules, int maxSide) {
    this.rules = rules;
    this.maxSide = maxSide;
  }

  /**
   * {@code weight} is what sharing a page would save; 0 only asks for room that is left. Art is
   * tied to itself if it saves draws on a page of its own.
   */
  public void tie(T first, T second, long weight) {
    Pair<T> reversed = new Pair<>(/* first= */ second, /* second= */ first);
    ties.merge(
        ties.containsKey(reversed) ? reversed : new Pair<>(first, second), weight, Long::sum);
  }

  /**
   * The pages that save a draw, of the art that {@code wanted} accepts, within {@code allowance}
   * bytes.
   */
  public Allocation<T> choose(Predicate<T> wanted, long allowance, Progress progress) {
    growths.clear();
    List<List<T>> pages = join(art -> wanted.test(art) && !rules.pieces(art).isEmpty(), progress);
    List<T> tooCostly = new ArrayList<>();
    while (!pages.isEmpty()
        && pages.stream().mapToLong(this::growth).sum() > Math.max(0, allowance)) {
      progress.step("Saving texture memory");
      List<T> page = List.of();
      List<T> rest = List.of();
      double best = 0;
      for (List<T> each : pages) {
        for (List<T> smaller : smallerThan(each)) {
          double gain = (growth(each) - growth(smaller)) / (1.0 + worth(each) - worth(smaller));
          if (gain > best) {
            best = gain;
            page = each;
            rest = smaller;
          }
        }
      }
      page.stream().filter(Predicate.not(rest::contains)).forEach(tooCostly::add);
      pages.set(pages.indexOf(page), rest);
      pages.removeIf(List::isEmpty);
    }
    return new Allocation<>(pages, tooCostly, pages.stream().mapToLong(this::growth).sum());
  }

  /** The page without each of its largest members in turn, and no page at all. */
  private List<List<T>> smallerThan(List<T> page) {
    Stream<List<T>> others =
        page.stream()
            .sorted(Comparator.comparingLong(art -> -area(art)))
            .limit(WEIGHED)
            .map(left -> page.stream().filter(art -> !art.equals(left)).toList())
            .filter(rest -> worth(rest) > 0);
    return Stream.concat(others, Stream.of(List.<T>of())).toList();
  }

  private long worth(List<T> page) {
    Set<T> members = new HashSet<>(page);
    return ties.entrySet().stream()
        .filter(
            tie -> members.contains(tie.getKey().first) && members.contains(tie.getKey().second))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  private long growth(List<T> page) {
    return page.isEmpty()
        ? 0
        : growths.computeIfAbsent(
            page,
            first ->
                Sheet.pack(piecesOf(page), maxSide)
                            .map(sheet -> (long) sheet.page().width() * sheet.page().height())
                            .orElse((long) maxSide * maxSide)
                        * BYTES_A_TEXEL
                    - page.stream().mapToLong(rules::freedBytes).sum());
  }

  private List<Sheet.Piece> piecesOf(List<T> members) {
    return members.stream().flatMap(art -> rules.pieces(art).stream()).toList();
  }

  private long area(T art) {
    return rules.pieces(art).stream().map(Sheet.Piece::size).mapToLong(Sheet::roomFor).sum();
  }

  private List<List<T>> join(Predicate<T> wanted, Progress progress) {
    List<Map.Entry<Pair<T>, Long>> byWorth =
        ties.entrySet().stream()
            .filter(tie -> wanted.test(tie.getKey().first) && wanted.test(tie.getKey().second))
            .sorted(
                Comparator.<Map.Entry<Pair<T>, Long>>comparingLong(tie -> -tie.getValue())
                    .thenComparingLong(tie -> area(tie.getKey().first) + area(tie.getKey().second)))
            .toList();
    Map<T, Group> groups = new LinkedHashMap<>();
    for (Map.Entry<Pair<T>, Long> tie : byWorth) {
      progress.step("Choosing sheets");
      Group first = groups.computeIfAbsent(tie.getKey().first, this::alone);
      Group second = groups.computeIfAbsent(tie.getKey().second, this::alone);
      boolean saves = tie.getValue() > 0;
      if (first.equals(second)) {
        first.savesDraws |= saves;
      } else if ((saves || first.savesDraws != second.savesDraws)
          && !first.apartFrom.contains(second)) {
        // A pressed picture follows its button on to a page, but two pages do not merge for it.
        merge(first, second, groups);
      }
    }
    return groups.values().stream()
        .distinct()
        .filter(group -> group.savesDraws)
        .map(group -> List.copyOf(group.members))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private Group alone(T art) {
    Group group = new Group();
    group.members.add(art);
    return group;
  }

  private void merge(Group first, Group second, Map<T, Group> groups) {
    List<T> both = Stream.concat(first.members.stream(), second.members.stream()).toList();
    if (rules.mayShare(both)
        && Sheet.fits(piecesOf(both).stream().map(Sheet.Piece::size).toList(), maxSide)) {
      first.members.addAll(second.members);
      first.savesDraws = true;
      second.members.forEach(art -> groups.put(art, first));
    } else {
      first.apartFrom.add(second);
      second.apartFrom.add(first);
    }
  }
}
