package batchscope.scenes.optimize.sheet;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.tree.Scene;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What else in a project needs an image or an atlas as it is: particles, maps, fonts, skeletons.
 */
final class OtherUsers {
  private final Assets assets;

  /** For each file, the files that name it. */
  private final Map<String, Set<String>> owners = new HashMap<>();

  private final Set<String> looseImages = new HashSet<>();
  private final Set<AssetPath> shownFonts = new HashSet<>();

  /** For each frame's name, an atlas that has it. */
  private final Map<String, String> frames = new HashMap<>();

  private final Set<MarkedSheet> markedSheets = new LinkedHashSet<>();

  /** {@code listed} is what the project publishes besides what its scenes name. */
  OtherUsers(Collection<Scene> documents, List<AssetReference> listed, Assets assets) {
    this.assets = assets;
    List<AssetReference> named =
        documents.stream()
            .flatMap(scene -> AssetReference.allIn(scene).stream())
            .filter(it -> it.kind() != AssetKind.SCENE)
            .toList();
    AssetGraph graph =
        new AssetGraph(assets, Stream.concat(named.stream(), listed.stream()).toList());
    named.stream()
        .filter(it -> it.kind() == AssetKind.IMAGE)
        .forEach(it -> looseImages.add(graph.get(it).location().text()));
    named.stream()
        .filter(it -> it.kind() == AssetKind.FONT)
        .forEach(it -> shownFonts.add(graph.get(it).location()));
    for (Asset asset : graph.all()) {
      String location = asset.location().text();
      if (asset.kind() == AssetKind.MARKED_SHEET) {
        markedSheets.add(MarkedSheet.named(asset.name().text(), assets));
        continue;
      }
      asset
          .parts()
          .forEach(
              part ->
                  owners
                      .computeIfAbsent(graph.get(part).location().text(), first -> new TreeSet<>())
                      .add(location));
      Atlas atlas =
          asset.kind() == AssetKind.SHEET
              ? assets.images().atlas(location, ProblemReporter.SILENT)
              : null;
      if (atlas != null) {
        atlas.frames().keySet().forEach(frame -> frames.putIfAbsent(frame, location));
      }
    }
  }

  Set<MarkedSheet> markedSheets() {
    return markedSheets;
  }

  /**
   * Why the image or the atlas of a picture must stay as it is. It reads on from the texture's
   * name.
   */
  Optional<String> reasonToStay(AssetFile file, Picture picture) {
    Optional<String> owner = ownersOf(file.key()).findFirst().map(PackingBlockers::takenWholeBy);
    if (picture.frame().isEmpty()) {
      return owner.or(
          () ->
              Optional.ofNullable(frames.get(AssetPath.slashed(picture.image())))
                  .map("has the name of a frame of "::concat));
    }
    String image = SheetMemberReader.imageOf(file, assets).map(AssetFile::key).orElse("");
    return owner
        .or(
            () ->
                ownersOf(image)
                    .filter(other -> !other.equals(file.key()) && !movesWith(other, image))
                    .findFirst()
                    .map(PackingBlockers::takenWholeBy))
        .or(
            () ->
                Optional.of("is an atlas, and is shown whole too")
                    .filter(reason -> looseImages.contains(image)));
  }

  /**
   * A font that scenes show, and whose page is an atlas's image beside it, joins the same sheet.
   */
  private boolean movesWith(String owner, String image) {
    AssetPath font = new AssetPath(owner);
    return shownFonts.contains(font) && font.sibling(".").equals(new AssetPath(image).sibling("."));
  }

  private Stream<String> ownersOf(String file) {
    return owners.getOrDefault(file, Set.of()).stream();
  }
}
