package batchscope.scenes.asset.packing;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.asset.packing.RectanglePacker.Page;
import batchscope.scenes.asset.packing.RectanglePacker.Size;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RectanglePackerTest {
  private static List<Size> randomSizes(Random random, int count) {
    return Stream.generate(() -> new Size(1 + random.nextInt(80), 1 + random.nextInt(80)))
        .limit(count)
        .toList();
  }

  @Test
  void boxesKeepTheirSizesAndMarginsAndStayOnThePage() {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      List<Size> sizes = randomSizes(random, 1 + random.nextInt(50));
      int margin = random.nextInt(3);
      Page page = RectanglePacker.pack(sizes, margin, 512).orElseThrow();

      assertThat(Math.max(page.width(), page.height())).isLessThanOrEqualTo(512);
      assertThat(page.boxes()).map(box -> new Size(box.width(), box.height())).isEqualTo(sizes);
      assertThat(page.boxes()).allMatch(new Area(0, 0, page.width(), page.height())::contains);
      List<Area> grown =
          page.boxes().stream()
              .map(b -> new Area(b.x(), b.y(), b.width() + 2 * margin, b.height() + 2 * margin))
              .toList();
      assertThat(grown).allMatch(box -> grown.stream().filter(box::overlaps).count() == 1);
      assertThat(RectanglePacker.pack(sizes, margin, 512)).contains(page);
    }
  }

  @Test
  void littleSpaceIsWasted() {
    List<Size> sizes = randomSizes(new Random(2), 400);
    Page page = RectanglePacker.pack(sizes, 0, 2048).orElseThrow();

    double used = sizes.stream().mapToInt(size -> size.width() * size.height()).sum();
    assertThat(used / (page.width() * page.height())).isGreaterThan(0.92);
  }

  @Test
  void thePagesOwnEdgesNeedNoMargin() {
    assertThat(RectanglePacker.pack(List.of(new Size(64, 64)), 1, 64)).isPresent();
    assertThat(RectanglePacker.pack(Collections.nCopies(4, new Size(31, 31)), 1, 64)).isPresent();
  }

  @Test
  void whatDoesNotFitGivesNoPage() {
    assertThat(RectanglePacker.pack(List.of(new Size(65, 1)), 1, 64)).isEmpty();
    assertThat(RectanglePacker.pack(Collections.nCopies(2, new Size(32, 32)), 1, 64)).isEmpty();
  }
}
