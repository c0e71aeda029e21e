package batchscope.scenes.asset.armature;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.plist.PlistFiles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What an {@code .ExportJson} holds. Its paths start at its own folder.
 *
 * @param rigs by name, in the file's order; none is nested in itself
 * @param censuses of each armature, by name
 * @param plists the sprite sheets that are loaded with it, among which may be particle effects
 * @param faults what the engine cannot cope with, in sentences
 */
public record ArmatureFile(
    Map<String, Rig> rigs,
    Map<String, ArmatureCounts> censuses,
    List<String> plists,
    List<String> faults) {
  public static final Assets.Loader<ArmatureFile> LOADER =
      (file, assets, reporter) -> ArmatureReader.read(file.path(), JsonFields.read(file.path()));

  private static final Assets.Loader<Boolean> IS_EFFECT =
      (file, assets, reporter) ->
          PlistFiles.parse(file.path(), Limits.read(file.path())).has("particleLifespan");

  /** The name of the armature that a Studio scene takes from a file. */
  public static String rigNameOf(String reference) {
    return new AssetPath(reference).withExtension("").fileName();
  }

  /** The engine takes a sheet's namesake for its image, whichever image the sheet names. */
  public static String imageOf(String sheet) {
    return new AssetPath(sheet).withExtension(".png").text();
  }

  /** The armature of the file's own name or, failing that, the first that no other holds. */
  public Rig mainRig(String reference) {
    Rig namesake = rigs.get(rigNameOf(reference));
    if (namesake != null) {
      return namesake;
    }
    Set<String> nested =
        rigs.values().stream()
            .flatMap(rig -> rig.displays(BoneDisplay.Nested.class))
            .map(BoneDisplay.Nested::rig)
            .collect(Collectors.toSet());
    return rigs.values().stream()
        .filter(rig -> !nested.contains(rig.name()))
        .findFirst()
        .orElse(new Rig("", List.of(), List.of()));
  }

  public ArmatureCounts censusOf(Rig rig) {
    return censuses.getOrDefault(rig.name(), new ArmatureCounts(0, 0, Map.of()));
  }

  /** The listed files that are sprite sheets, or are missing. {@code own} is this file. */
  public List<String> sheets(AssetFile own, Assets assets) {
    List<String> effects = effects();
    return plists.stream()
        .filter(path -> !effects.contains(path))
        .filter(
            path ->
                !Boolean.TRUE.equals(
                    assets.load(IS_EFFECT, own.sibling(path), ProblemReporter.SILENT)))
        .toList();
  }

  /** The references to the sheets that the engine loads, which are those that have their image. */
  public List<String> loadableSheets(AssetFile own, Assets assets, ProblemReporter reporter) {
    return sheets(own, assets).stream()
        .map(own::sibling)
        .filter(sheet -> assets.images().atlas(sheet, reporter) != null)
        .filter(sheet -> assets.find(imageOf(sheet), reporter) != null)
        .toList();
  }

  /** The particle effects that any of its armatures names, each once. */
  public List<String> effects() {
    return rigs.values().stream()
        .flatMap(rig -> rig.displays(BoneDisplay.Effect.class))
        .map(BoneDisplay.Effect::file)
        .filter(path -> !path.isEmpty())
        .distinct()
        .toList();
  }
}
