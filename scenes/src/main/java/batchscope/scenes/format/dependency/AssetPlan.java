package batchscope.scenes.format.dependency;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.file.Xml;
import batchscope.scenes.format.csb.Csb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where each asset is found once a scene has another resource folder. An asset either stays where
 * it is and has its references rewritten, or is taken along. One that is taken along keeps its path
 * if it can, and otherwise goes into {@code imported/}.
 *
 * <p>Sheets, fonts and maps name their images by relative paths, so each moves with them as a
 * group.
 */
public final class AssetPlan implements PathMapper {
  private static final String IMPORTS = "imported";

  private final AssetGraph graph;
  private final Assets destination;

  /** The new place of each asset that is taken along, by its old one. */
  private final Map<AssetPath, AssetPath> places = new HashMap<>();

  /** The reverse, by folded names. */
  private final Map<String, AssetPath> claims = new HashMap<>();

  /** Null where each reference keeps its own spelling. */
  private @Nullable Spellings spellings;

  /**
   * @param destination the files that the new resource folder has already
   * @param keepsPaths whether a path stays even if another file has it there, since code uses it
   */
  public AssetPlan(
      AssetGraph graph, Assets destination, Predicate<Asset> takenAlong, boolean keepsPaths)
      throws BadFileException {
    this.graph = graph;
    this.destination = destination;
    List<List<Asset>> imports = new ArrayList<>();
    for (List<Asset> group : groups()) {
      if (group.stream().noneMatch(takenAlong)) {
        continue;
      }
      // What a sheet names and lacks does not decide where the sheet goes.
      List<Asset> present = group.stream().filter(graph::mayCopy).toList();
      List<Asset> deciding = present.isEmpty() ? group : present;
      if (deciding.stream().allMatch(asset -> asset.location().isInside())
          && (keepsPaths || fits(deciding, Asset::location))) {
        claim(deciding, Asset::location);
      } else {
        imports.add(deciding);
      }
    }
    for (List<Asset> group : imports) {
      importGroup(group);
    }
    requireRelativeParts();
  }

  /**
   * Takes every asset along, under one spelling, to the same places whatever the output folder
   * holds.
   */
  public static AssetPlan selfContained(AssetGraph graph) throws BadFileException {
    AssetPlan plan = new AssetPlan(graph, graph.assets(), asset -> true, true);
    plan.spellings = new Spellings(graph, plan::nameAsSpelled, plan::placeOf);
    return plan;
  }

  private Collection<List<Asset>> groups() {
    Map<AssetPath, AssetPath> leaders = new HashMap<>();
    for (Asset asset : graph.all()) {
      for (AssetReference part :
          asset.kind().namesFromResourceFolder() ? List.<AssetReference>of() : asset.parts()) {
        AssetPath leader = leaderOf(asset.location(), leaders);
        AssetPath other = leaderOf(graph.get(part).location(), leaders);
        if (!leader.equals(other)) {
          leaders.put(other, leader);
        }
      }
    }
    return graph.all().stream()
        .collect(
            Collectors.groupingBy(
                asset -> leaderOf(asset.location(), leaders), TreeMap::new, Collectors.toList()))
        .values();
  }

  private static AssetPath leaderOf(AssetPath member, Map<AssetPath, AssetPath> leaders) {
    AssetPath leader = member;
    while (leaders.containsKey(leader)) {
      leader = leaders.get(leader);
    }
    return leader;
  }

  /** Only the folders that tell the group's files apart are kept: the rest are the author's. */
  private void importGroup(List<Asset> group) throws BadFileException {
    List<String> first = namesOf(group.get(0));
    int shared = first.size() - 1;
    for (Asset asset : group) {
      List<String> names = namesOf(asset);
      shared = Math.min(shared, names.size() - 1);
      while (!names.subList(0, shared).equals(first.subList(0, shared))) {
        shared--;
      }
    }
    int dropped = shared;
    for (int number = 1; ; number++) {
      String folder = number == 1 ? IMPORTS : IMPORTS + "-" + number;
      Function<Asset, AssetPath> place =
          asset ->
              new AssetPath(
                  folder
                      + "/"
                      + namesOf(asset).stream().skip(dropped).collect(Collectors.joining("/")));
      if (fits(group, place)) {
        claim(group, place);
        return;
      }
    }
  }

  private List<String> namesOf(Asset asset) {
    Path file = asset.location().in(graph.assets().root());
    return (file == null ? asset.location() : new AssetPath(file.toString())).names();
  }

  private boolean fits(List<Asset> group, Function<Asset, AssetPath> placeOf)
      throws BadFileException {
    for (Asset asset : group) {
      AssetPath place = placeOf.apply(asset);
      AssetFile present = ownFileAt(place);
      if (!claims
              .getOrDefault(AssetPath.folded(place.text()), asset.location())
              .equals(asset.location())
          || (present != null
              && !(graph.mayCopy(asset)
                  && holds(present, Limits.readEvenIfEmpty(sourceOf(asset)))))) {
        return false;
      }
    }
    return true;
  }

  private void claim(List<Asset> group, Function<Asset, AssetPath> placeOf) {
    for (Asset asset : group) {
      AssetPath place = placeOf.apply(asset);
      places.put(asset.location(), place);
      claims.put(AssetPath.folded(place.text()), asset.location());
    }
  }

  private @Nullable AssetFile ownFileAt(AssetPath place) {
    AssetFile file = destination.find(place.text(), ProblemReporter.SILENT);
    return file == null || destination.isSupplied(file) ? null : file;
  }

  private static boolean holds(AssetFile file, byte[] content) throws BadFileException {
    return Arrays.equals(Limits.readEvenIfEmpty(file.path()), content);
  }

  private static Path sourceOf(Asset asset) {
    return requireNonNull(asset.file()).path();
  }

  public AssetGraph graph() {
    return graph;
  }

  public boolean takesAlong(AssetKind kind, String path) {
    Asset asset = graph.get(kind, path);
    return asset != null && places.containsKey(asset.location());
  }

  /** The reference as the written scene must have it. */
  @Override
  public String map(AssetKind kind, String path) {
    if (!takesAlong(kind, path)) {
      return graph.assets().referenceFrom(destination.root(), path);
    }
    AssetPath name = nameOf(requireNonNull(graph.get(kind, path)));
    return name.equals(new AssetPath(path)) ? path : name.text();
  }

  /** Where the game will ask for an asset that is taken along, in the letter case that it uses. */
  public AssetPath nameOf(Asset asset) {
    return spellings == null ? nameAsSpelled(asset) : spellings.of(nameAsSpelled(asset));
  }

  private AssetPath nameAsSpelled(Asset asset) {
    AssetPath place = placeOf(asset);
    if (place.equals(asset.location())
        && asset.name().isInside()
        && place.names().size() == asset.name().names().size()) {
      return asset.name();
    }
    return place.sibling(asset.name().fileName());
  }

  /** Where the copy of an asset that is taken along lies. */
  public AssetPath placeOf(Asset asset) {
    return places.getOrDefault(asset.location(), asset.location());
  }

  /** The assets to copy, one for each file. */
  public List<Asset> copies() {
    Map<AssetPath, Asset> copies = new TreeMap<>();
    graph.all().stream()
        .filter(asset -> places.containsKey(asset.location()) && graph.mayCopy(asset))
        .forEach(asset -> copies.putIfAbsent(placeOf(asset), asset));
    return List.copyOf(copies.values());
  }

  /** The bytes of an asset's copy. Paths in it that start at the resource folder are rewritten. */
  public byte[] contentOf(Asset asset) throws BadFileException {
    Path file = sourceOf(asset);
    if (asset.kind() == AssetKind.MARKED_SHEET && asset.fault() == null) {
      return StudioReferences.rewritten(
          file,
          Limits.read(file),
          (kind, listed) ->
              map(
                  SheetList.kindOf(listed),
                  MarkedSheet.locate(listed, asset.name(), graph.assets())));
    }
    if (asset.kind() == AssetKind.PARTICLES && asset.fault() == null) {
      return ParticleFiles.withoutAuthorsFolders(file, Limits.read(file));
    }
    if (asset.kind() != AssetKind.SCENE
        || asset.parts().stream()
            .allMatch(part -> map(part.kind(), part.path()).equals(part.path()))) {
      return Limits.readEvenIfEmpty(file);
    }
    byte[] csd = StudioReferences.rewritten(file, Csb.sourceOf(file), this);
    return Csb.isPublished(file) ? Csb.compile(Xml.parse(file, csd)) : csd;
  }

  /** Refuses to copy a sheet, a font or a map that would still lead to the author's machine. */
  private void requireRelativeParts() throws BadFileException {
    for (Asset asset : copies()) {
      if (!asset.kind().namesFromResourceFolder()
          && asset.parts().stream().anyMatch(part -> new AssetPath(part.path()).isAbsolute())) {
        throw new BadFileException(
            sourceOf(asset),
            "it names a file by an absolute path, so a copy would not stand alone; make the path relative");
      }
    }
  }
}
