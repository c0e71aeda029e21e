package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.packing.SheetMember;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws whole images from sheets, on which each is a frame with the name of its file. */
final class SpriteSheets implements Remedy {
  record Page(AssetPath list, PackedSheet sheet, List<SheetImage> images) {}

  private final List<Page> pages;
  private final Map<String, SheetPlacement> places;
  private final Engine engine;

  private SpriteSheets(List<Page> pages, Map<String, SheetPlacement> places, Engine engine) {
    this.pages = pages;
    this.places = places;
    this.engine = engine;
  }

  /** No sheet gets the name of one of {@code gamesFiles}. */
  static SpriteSheets of(List<List<SheetImage>> chosen, Set<String> gamesFiles, Engine engine) {
    Set<String> taken = gamesFiles.stream().map(AssetPath::folded).collect(Collectors.toSet());
    Iterator<AssetPath> names =
        Stream.iterate(1, number -> number + 1)
            .filter(number -> !taken.contains("advised-sheet-" + number + ".png"))
            .map(number -> new AssetPath("advised-sheet-" + number + ".plist"))
            .iterator();
    List<Page> pages = new ArrayList<>();
    Map<String, SheetPlacement> places = new HashMap<>();
    for (List<SheetImage> images : chosen) {
      AssetPath list = names.next();
      List<SheetMember> members =
          images.stream()
              .<SheetMember>map(image -> new SheetMember.OfImage(image.piece()))
              .toList();
      PackedSheet sheet = PackedSheet.of(list, members, SheetList.USUAL_SIDE).orElseThrow();
      Texture texture = sheet.texture().withSampling(images.get(0).texture().sampling());
      pages.add(new Page(list, sheet, images));
      for (SheetImage image : images) {
        places.put(
            image.key(),
            new SheetPlacement(texture, requireNonNull(sheet.image(image.key())).rect()));
      }
    }
    return new SpriteSheets(pages, places, engine);
  }

  List<SheetImage> images() {
    return pages.stream().flatMap(page -> page.images.stream()).toList();
  }

  /**
   * The same sheets with one image drawn from them, to learn whether that one changes the picture.
   */
  SpriteSheets only(SheetImage image) {
    return new SpriteSheets(
        pages, Map.of(image.key(), requireNonNull(places.get(image.key()))), engine);
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.ATLAS;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    return capture.map(
        revised -> {
          Texture texture =
              revised.command() instanceof TrianglesCommand ? revised.material().texture() : null;
          SheetPlacement place = texture == null ? null : places.get(texture.key());
          return place == null ? revised : place.move(revised);
        });
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return images().stream()
        .flatMap(image -> image.batchedUsers().stream())
        .filter(user -> user.captured().equals(captured))
        .map(user -> requireNonNull(captured.ownerOf(user.revised().original())))
        .distinct()
        .toList();
  }

  @Override
  public List<String> code() {
    return SheetCode.of(pages, engine);
  }

  @Override
  public List<String> functions() {
    return SheetCode.functionsFor(images());
  }

  @Override
  public List<String> imageKeys() {
    return images().stream().map(SheetImage::key).toList();
  }

  @Override
  public Map<AssetPath, byte[]> files() {
    Map<AssetPath, byte[]> files = new TreeMap<>();
    for (Page page : pages) {
      Map<String, String> frameNames =
          page.images.stream().collect(Collectors.toMap(SheetImage::key, SheetImage::key));
      files.putAll(page.sheet.files(page.list, frameNames, Map.of(), UnaryOperator.identity()));
    }
    return files;
  }

  @Override
  public long textureBytes() {
    return pages.stream().mapToLong(page -> page.sheet.texture().memoryBytes()).sum()
        - images().stream().mapToLong(SheetImage::freedBytes).sum();
  }
}
