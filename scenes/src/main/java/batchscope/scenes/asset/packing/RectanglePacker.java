package batchscope.scenes.asset.packing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Places rectangles on one page, unrotated, by the maximal rectangles method: each goes to the
 * highest, then leftmost, free place. The same sizes always give the same places.
 */
public final class RectanglePacker {
  public record Size(int width, int height) {}

  /** A place on the page, from its top-left corner. */
  public record Area(int x, int y, int width, int height) {
    public int right() {
      return x + width;
    }

    public int bottom() {
      return y + height;
    }

    boolean overlaps(Area other) {
      return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    boolean contains(Area other) {
      return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
    }
  }

  /** A page no larger than its boxes need; they are in the order of the sizes given. */
  public record Page(int width, int height, List<Area> boxes) {}

  /** Page widths to try, as multiples of the side of a square with no waste. */
  private static final List<Double> ASPECTS = List.of(1.0, 1.07, 1.15, 1.3, 1.45, 2.0, 0.7);

  private static final List<Comparator<Size>> ORDERS =
      List.of(
          Comparator.comparingInt(Size::height).thenComparingInt(Size::width).reversed(),
          Comparator.comparingInt(Size::width).thenComparingInt(Size::height).reversed());

  private RectanglePacker() {}

  /**
   * The smallest page found, or none if the sizes do not fit within {@code maxSide}.
   *
   * @param margin the pixels that each box keeps to itself on every side but the page's own edges
   */
  public static Optional<Page> pack(List<Size> sizes, int margin, int maxSide) {
    if (sizes.isEmpty() || sizes.stream().anyMatch(size -> size.width < 1 || size.height < 1)) {
      throw new IllegalArgumentException("A page needs rectangles, and each needs an area");
    }
    int gap = 2 * margin;
    int limit = maxSide + gap;
    List<Size> padded = padded(sizes, gap);
    double square = Math.sqrt(area(padded));
    if (square > limit) {
      return Optional.empty();
    }
    int widest = padded.stream().mapToInt(Size::width).max().orElseThrow();
    return Stream.concat(ASPECTS.stream().map(a -> (int) Math.ceil(a * square)), Stream.of(limit))
        .map(width -> Math.min(limit, Math.max(widest, width)))
        .distinct()
        .flatMap(width -> ORDERS.stream().map(order -> fill(padded, order, width, limit, gap)))
        .flatMap(Optional::stream)
        .min(Comparator.comparingLong(page -> (long) page.width * page.height))
        .or(() -> inRows(sizes, gap, maxSide));
  }

  /** A quick test. If it is true {@link #pack} finds a page, and it may find one even if not. */
  public static boolean fits(List<Size> sizes, int margin, int maxSide) {
    int gap = 2 * margin;
    int limit = maxSide + gap;
    List<Size> padded = padded(sizes, gap);
    return area(padded) <= (double) limit * limit
        && (inRows(sizes, gap, maxSide).isPresent()
            || ORDERS.stream()
                .anyMatch(order -> fill(padded, order, limit, limit, gap).isPresent()));
  }

  private static List<Size> padded(List<Size> sizes, int gap) {
    return sizes.stream().map(size -> new Size(size.width + gap, size.height + gap)).toList();
  }

  private static double area(List<Size> sizes) {
    return sizes.stream().mapToDouble(size -> (double) size.width * size.height).sum();
  }

  /** Tallest first, in rows: more wasteful, but it takes no time. */
  private static Optional<Page> inRows(List<Size> sizes, int gap, int maxSide) {
    Area[] boxes = new Area[sizes.size()];
    int x = 0;
    int y = 0;
    int nextRow = 0;
    for (int index : sorted(sizes, ORDERS.get(0))) {
      Size size = sizes.get(index);
      if (x + size.width > maxSide) {
        x = 0;
        y = nextRow;
      }
      if (size.width > maxSide || y + size.height > maxSide) {
        return Optional.empty();
      }
      boxes[index] = new Area(x, y, size.width, size.height);
      x += size.width + gap;
      nextRow = Math.max(nextRow, y + size.height + gap);
    }
    return Optional.of(around(boxes));
  }

  private static List<Integer> sorted(List<Size> sizes, Comparator<Size> order) {
    return IntStream.range(0, sizes.size())
        .boxed()
        .sorted(Comparator.comparing(sizes::get, order))
        .toList();
  }

  private static Page around(Area[] boxes) {
    return new Page(
        Stream.of(boxes).mapToInt(Area::right).max().orElseThrow(),
        Stream.of(boxes).mapToInt(Area::bottom).max().orElseThrow(),
        List.of(boxes));
  }

  private static Optional<Page> fill(
      List<Size> sizes, Comparator<Size> order, int width, int height, int gap) {
    List<Area> free = new ArrayList<>(List.of(new Area(0, 0, width, height)));
    Area[] boxes = new Area[sizes.size()];
    for (int index : sorted(sizes, order)) {
      Size size = sizes.get(index);
      Optional<Area> place =
          free.stream()
              .filter(space -> space.width >= size.width && space.height >= size.height)
              .min(Comparator.comparingInt(Area::y).thenComparingInt(Area::x));
      if (place.isEmpty()) {
        return Optional.empty();
      }
      Area space = place.get();
      take(free, new Area(space.x, space.y, size.width, size.height));
      boxes[index] = new Area(space.x, space.y, size.width - gap, size.height - gap);
    }
    return Optional.of(around(boxes));
  }

  /** Replaces each free space that {@code used} cuts by the largest rectangles left of it. */
  private static void take(List<Area> free, Area used) {
    List<Area> parts = new ArrayList<>();
    for (Area space : free) {
      if (space.overlaps(used)) {
        parts.add(new Area(space.x, space.y, used.x - space.x, space.height));
        parts.add(new Area(used.right(), space.y, space.right() - used.right(), space.height));
        parts.add(new Area(space.x, space.y, space.width, used.y - space.y));
        parts.add(new Area(space.x, used.bottom(), space.width, space.bottom() - used.bottom()));
      }
    }
    free.removeIf(used::overlaps);
    parts.removeIf(part -> part.width <= 0 || part.height <= 0);
    parts.sort(Comparator.comparingLong(part -> -(long) part.width * part.height));
    for (Area part : parts) {
      if (free.stream().noneMatch(space -> space.contains(part))) {
        free.add(part);
      }
    }
  }
}
