package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Texture;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.sheet.PackingBlockers;
import batchscope.scenes.optimize.sheet.PageAllocator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses the images to put on sheets, by how often they are drawn in turn in all the captures. */
public final class SheetPlanner {
  /**
   * Texture memory may grow by a quarter of what the captures show, or by so much if that is more.
   */
  private static final long LEAST_ALLOWANCE = 1 << 20;

  private static final int ALLOWED_SHARE = 4;

  private final Map<String, SheetImage> images;
  private final Map<SheetImage, Optional<String>> blockers = new LinkedHashMap<>();
  private final PageAllocator<SheetImage> allocator =
      new PageAllocator<>(new Rules(), SheetList.USUAL_SIDE);
  private final Engine engine;

  private static final class Rules implements PageAllocator.Rules<SheetImage> {
    @Override
    public List<Sheet.Piece> pieces(SheetImage image) {
      return Sheet.fits(List.of(image.piece().size()), SheetList.USUAL_SIDE)
          ? List.of(image.piece())
          : List.of();
    }

    @Override
    public long freedBytes(SheetImage image) {
      return image.freedBytes();
    }

    @Override
    public boolean mayShare(List<SheetImage> members) {
      return members.stream().map(image -> image.texture().sampling()).distinct().count() == 1;
    }
  }

  /** {@code captures} have every other change made, so that their neighbours are the final ones. */
  public SheetPlanner(List<RevisedCapture> captures) {
    images = SheetImage.allIn(captures);
    engine = captures.get(0).captured().frame().engine();
    captures.forEach(capture -> capture.revision().forEachNeighbours(this::tie));
  }

  private void tie(RevisedCommand first, RevisedCommand second) {
    SheetImage one = imageOf(first);
    SheetImage other = imageOf(second);
    if (one != null
        && other != null
        && !one.equals(other)
        && first.material().state() == second.material().state()
        && blendOnSheet(first, one).equals(blendOnSheet(second, other))) {
      blockers.computeIfAbsent(one, SheetImage::blocker);
      blockers.computeIfAbsent(other, SheetImage::blocker);
      allocator.tie(one, other, 1);
    }
  }

  private @Nullable SheetImage imageOf(RevisedCommand revised) {
    Texture texture = revised.material().texture();
    return texture == null ? null : images.get(texture.key());
  }

  private static BlendFunc blendOnSheet(RevisedCommand revised, SheetImage image) {
    return image.texture().premultiplied()
        ? revised.material().blend()
        : BlendFunc.ALPHA_PREMULTIPLIED;
  }

  /**
   * Returns sheets that {@code keepsPicture} accepts, leaving off the images that it objects to.
   */
  public Optional<Remedy> plan(Predicate<Remedy> keepsPicture, Progress progress) {
    long shown = images.values().stream().mapToLong(image -> image.texture().memoryBytes()).sum();
    long allowance = Math.max(LEAST_ALLOWANCE, shown / ALLOWED_SHARE);
    while (true) {
      PageAllocator.Allocation<SheetImage> chosen =
          allocator.choose(image -> blockerOf(image).isEmpty(), allowance, progress);
      SpriteSheets sheets = SpriteSheets.of(chosen.pages(), images.keySet(), engine);
      if (sheets.images().isEmpty() || keepsPicture.test(sheets)) {
        block(chosen.tooCostly(), PackingBlockers.COSTLY);
        return sheets.images().isEmpty() ? Optional.empty() : Optional.of(sheets);
      }
      List<SheetImage> culprits =
          sheets.images().stream().filter(image -> !keepsPicture.test(sheets.only(image))).toList();
      block(culprits.isEmpty() ? sheets.images() : culprits, PackingBlockers.CHANGES);
    }
  }

  private Optional<String> blockerOf(SheetImage image) {
    return blockers.getOrDefault(image, Optional.empty());
  }

  private void block(List<SheetImage> left, String reason) {
    left.forEach(image -> blockers.put(image, Optional.of(reason)));
  }

  /** The images that break a batch, and why each must stay off the sheets. */
  public List<String> leftOff() {
    return blockers.keySet().stream()
        .flatMap(image -> blockerOf(image).map(reason -> image.key() + " " + reason).stream())
        .toList();
  }
}
