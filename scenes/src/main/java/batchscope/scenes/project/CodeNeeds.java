package batchscope.scenes.project;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.project.code.GameCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the game's code, as it is now, needs of the art that Batchscope has put on sheets. Code that
 * was written since still takes that art for files. Studio's own sheets are as their author meant.
 */
public final class CodeNeeds {
  private final Assets assets;

  /** The art that is in question, by the image that holds its texels. */
  private final Map<AssetFile, MarkedSheet> packed = new HashMap<>();

  private final Map<AssetFile, CodeLine> whole =
      new TreeMap<>(Comparator.comparing(AssetFile::key));
  private final Set<AssetFile> loaded = new HashSet<>();
  private final Set<AssetFile> keyed = new HashSet<>();
  private final List<String> warnings = new ArrayList<>();

  /** For the graph's own scenes. It reads the code only if they have such art. */
  public static CodeNeeds of(AssetGraph graph, GameCode.Source code) throws BadFileException {
    return new CodeNeeds(graph, code, Stream::empty);
  }

  /**
   * For all the scenes of the graph's project, since publishing any one writes the sheets that they
   * share.
   *
   * @param unsaved a scene whose references are the graph's roots
   */
  public static CodeNeeds inProject(AssetGraph graph, GameCode.Source code, XmlElement... unsaved)
      throws BadFileException {
    return new CodeNeeds(
        graph, code, () -> Stream.concat(Stream.of(unsaved), scenesOfProject(graph.assets())));
  }

  private static Stream<XmlElement> scenesOfProject(Assets assets) {
    Path project = StudioProject.filesOf(assets.root()).stream().findFirst().orElse(assets.root());
    try {
      return StudioProject.open(project).scenes().stream()
          .map(scene -> AssetPath.between(assets.root(), scene).text())
          .flatMap(
              scene -> Stream.ofNullable(assets.load(Csb.DOCUMENT, scene, ProblemReporter.SILENT)));
    } catch (BadFileException noProject) {
      return Stream.empty();
    }
  }

  private CodeNeeds(
      AssetGraph graph, GameCode.Source source, Supplier<Stream<XmlElement>> otherScenes)
      throws BadFileException {
    assets = graph.assets();
    graph.all().stream()
        .filter(asset -> asset.kind() == AssetKind.MARKED_SHEET)
        .forEach(asset -> add(MarkedSheet.named(asset.name().text(), assets)));
    if (packed.isEmpty()) {
      return;
    }
    GameCode code = source.read();
    code.warning().ifPresent(warnings::add);
    otherScenes.get().forEach(scene -> examine(scene, code));
    for (Asset scene : graph.all()) {
      if (scene.kind() == AssetKind.SCENE && graph.mayCopy(scene) && scene.fault() == null) {
        examine(assets.require(Csb.DOCUMENT, requireNonNull(scene.file())), code);
      }
    }
    for (AssetFile image : packed.keySet()) {
      boolean isOfAtlas = !requireNonNull(packed.get(image)).lists(image);
      code.usingTexture(image.key())
          .or(() -> isOfAtlas ? code.usingAtlasImage(image.key()) : Optional.empty())
          .ifPresent(line -> whole.putIfAbsent(image, line));
      if (whole.containsKey(image) || code.mayLoad(image.key())) {
        loaded.add(image);
      }
    }
    whole.forEach(
        (image, line) ->
            warnings.add(
                "%s may need %s as a texture of its own, so published scenes do not take it from %s; remove it from that sheet to count the draws that this costs"
                    .formatted(line, image.key(), requireNonNull(packed.get(image)).listName())));
  }

  private void add(MarkedSheet sheet) {
    for (AssetFile member : sheet.members()) {
      SheetList.Entry entry = sheet.entryOf(member);
      if (entry.kind() == AssetKind.SHEET || entry.keepFile() != KeepFile.NEVER) {
        SheetMemberReader.imageOf(member, assets).ifPresent(image -> packed.put(image, sheet));
      }
    }
  }

  private void examine(XmlElement document, GameCode code) {
    for (NodeElement node : NodeElement.allIn(document)) {
      node.keys().flatMap(this::imageOf).forEach(keyed::add);
      node.pictures()
          .flatMap(this::imageOf)
          .forEach(
              image ->
                  code.usingTextureOf(node.identity())
                      .ifPresent(line -> whole.putIfAbsent(image, line)));
    }
  }

  private Stream<AssetFile> imageOf(XmlElement picture) {
    String path =
        switch (picture.string("Type", "")) {
          case "MarkedSubImage" -> picture.string("Path", "");
          case "PlistSubImage" -> picture.string("Plist", "");
          default -> "";
        };
    return Stream.ofNullable(path.isEmpty() ? null : assets.find(path, ProblemReporter.SILENT))
        .flatMap(file -> SheetMemberReader.imageOf(file, assets).stream())
        .filter(packed::containsKey);
  }

  /** Whether scenes must show an image or an atlas as it is, and not from its sheet. */
  boolean isWhole(AssetFile art) {
    return SheetMemberReader.imageOf(art, assets).filter(whole::containsKey).isPresent();
  }

  /** A timeline prefers a frame to a file of the same name, so such an image can have no frame. */
  boolean forbidsFrame(AssetFile image) {
    return whole.containsKey(image) && keyed.contains(image);
  }

  boolean needsFile(AssetFile image) {
    return loaded.contains(image);
  }

  /** Each line that takes art off its sheet. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
