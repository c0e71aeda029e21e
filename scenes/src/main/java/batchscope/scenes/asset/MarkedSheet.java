package batchscope.scenes.asset;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.Sheet.Piece;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that exists only once a Studio project is published. Its images are packed here as well,
 * so that they batch as they will in the game.
 */
public final class MarkedSheet {
  private static final Assets.Loader<List<String>> LIST =
      (file, assets, reporter) -> SheetList.read(file.path());
  private static final Assets.Loader<Pixels> STRAIGHT =
      (file, assets, reporter) -> ImageFiles.readStraight(file.path());

  private final Assets assets;
  private final String stem;
  private final Set<String> listed = new HashSet<>();
  private final Set<String> members = new TreeSet<>();
  private @Nullable Map<String, TextureRegion> packed;

  MarkedSheet(Assets assets, String sheet) {
    this.assets = assets;
    stem = new AssetPath(sheet).withExtension("").text();
    List<String> list = assets.load(LIST, stem + SheetList.EXTENSION, ProblemReporter.SILENT);
    if (list != null) {
      list.stream()
          .flatMap(
              image ->
                  Stream.ofNullable(
                      assets.find(
                          locate(image, new AssetPath(sheet), assets), ProblemReporter.SILENT)))
          .forEach(file -> listed.add(file.key()));
    }
    members.addAll(listed);
  }

  /**
   * The reference to an image that a sheet's {@code .csi} lists. Its paths start at the resource
   * folder of its own project, which may be any folder above it.
   */
  public static String locate(String image, AssetPath sheet, Assets assets) {
    List<String> names = sheet.names();
    List<String> candidates = new ArrayList<>();
    for (int depth = names.size(); depth > 0; depth--) {
      candidates.add(
          new AssetPath(String.join("/", names.subList(0, depth))).sibling(image).text());
    }
    if (sheet.isInside()) {
      candidates.add(0, image);
    }
    return candidates.stream()
        .filter(path -> assets.find(path, ProblemReporter.SILENT) != null)
        .findFirst()
        .orElse(image);
  }

  boolean lists(AssetFile image) {
    return listed.contains(image.key());
  }

  /** The image's place on the sheet, or null if it has none, for now or for a reported reason. */
  @Nullable TextureRegion region(AssetFile image, ProblemReporter reporter) {
    if (!listed.contains(image.key())) {
      String message =
          "%s is marked for a sheet, but %s is missing or does not list it, so Cocos Studio"
              + " publishes the sheet without it. Add it to the sheet, or publish with Batchscope.";
      reporter.report(
          Severity.WARNING,
          Problem.MISSING_FILE,
          message.formatted(image.key(), stem + SheetList.EXTENSION));
    }
    if (members.add(image.key())) {
      // Everything is built again, by when the scene's other unlisted images have joined too.
      packed = null;
      assets.nextGeneration();
      return null;
    }
    if (packed == null) {
      packed = pack();
    }
    if (packed.isEmpty()) {
      String message = "The images of %s do not fit in %s pixels a side. Split the sheet.";
      reporter.report(
          Severity.ERROR,
          "sheet-too-large",
          message.formatted(stem + SheetList.EXTENSION, SheetList.MAX_SIDE));
    }
    return packed.get(image.key());
  }

  private Map<String, TextureRegion> pack() {
    List<Piece> pieces = new ArrayList<>();
    for (String member : members) {
      Pixels pixels = assets.load(STRAIGHT, member, ProblemReporter.SILENT);
      if (pixels != null) {
        pieces.add(Piece.whole(member, pixels));
      }
    }
    Map<String, TextureRegion> regions = new HashMap<>();
    Sheet sheet = pieces.isEmpty() ? null : SheetList.pack(pieces).orElse(null);
    if (sheet != null) {
      Texture texture =
          Texture.generated(
              new AssetPath(stem + ".png").portable(), sheet.pixels().premultiplied(), true);
      for (int i = 0; i < pieces.size(); i++) {
        Area box = sheet.page().boxes().get(i);
        Rect place = new Rect(box.x(), box.y(), box.width(), box.height());
        regions.put(pieces.get(i).name(), TextureRegion.whole(texture, null).showing(place));
      }
    }
    return regions;
  }
}
