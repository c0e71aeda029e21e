package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.standin.StandInFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.DataFolder;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OutputTarget;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.csd.Csd;
import batchscope.scenes.format.csd.CsdWriter;
import batchscope.scenes.format.csd.CsdWriter.Written;
import batchscope.scenes.format.csd.FormatLosses;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.format.dependency.StudioReferences;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.project.CodeNeeds;
import batchscope.scenes.project.ProjectEntries;
import batchscope.scenes.project.PublishedFiles;
import batchscope.scenes.project.code.GameCode;
import batchscope.scenes.tree.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out a save in each of the formats. */
final class SavePlanner {
  private final SceneFile from;
  private final Scene scene;
  private final Assets assets;
  private final Path target;
  private final Path targetFolder;
  private final FormatLosses losses = new FormatLosses();
  private final List<String> conflicts = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private SavePlanner(SceneFile from, Path target) {
    this.from = from;
    this.target = target;
    targetFolder = FileTrees.folderOf(target);
    scene = from.scene();
    assets = scene.assets().fresh();
  }

  static Draft plan(SceneFile from, Path target) throws BadFileException {
    SceneFormat format = SceneFormat.of(target).filter(SceneFormat::isWritable).orElse(null);
    if (format == null) {
      throw new BadFileException(target, "a scene is saved as .scene.json, .csd or .csb");
    }
    SavePlanner planner = new SavePlanner(from, target);
    byte[] source = from.studioSource();
    if (source != null && from.source().format() == SceneFormat.CSD && format != SceneFormat.CSD) {
      planner.losses.addSourceOnly(Csd.parse(target, source, planner.assets), source);
    }
    return switch (format) {
      case CSD -> planner.csd();
      case CSB -> planner.csb();
      default -> planner.json();
    };
  }

  /** Assets stay where they are, unless no path from the target would serve another machine. */
  private Draft json() throws BadFileException {
    requireNoOtherJson();
    AssetGraph graph = new AssetGraph(assets, AssetReference.allIn(scene));
    Predicate<Asset> unreachable =
        asset ->
            asset.file() != null
                && !assets.isSupplied(asset.file())
                && (DataFolder.holds(asset.file().path())
                    || AssetPath.between(targetFolder, asset.file().path()).isAbsolute());
    // The paths of a nested scene start at the resource folder, so the file must go on naming that.
    boolean needsFolder = nestsScenes() || from.source().namesItsFolder(assets.root());
    boolean keepsFolder =
        needsFolder
            && (targetFolder.startsWith(assets.root())
                || graph.all().stream().noneMatch(unreachable));
    Path folder = keepsFolder ? assets.root() : targetFolder;
    Assets destination = new Assets(folder);
    AssetPlan plan =
        new AssetPlan(
            graph, destination, needsFolder && !keepsFolder ? asset -> true : unreachable, false);
    String resources = AssetPath.between(targetFolder, folder).text();
    byte[] bytes =
        SceneJson.write(
                scene,
                resources,
                (kind, path) -> keepingStudiosArt(path, plan.map(kind, path), destination))
            .getBytes(UTF_8);
    // Whatever is saved must open again.
    SceneJson.parse(target, bytes, assets);
    FileSet files = new FileSet(plan.copies().isEmpty() ? targetFolder : folder);
    addCopies(plan, destination, files);
    // A new scene that is saved outside its resource folder uses the target's folder from now on.
    boolean keepsAssets = from.source().file() != null || targetFolder.startsWith(assets.root());
    return draft(graph, files, bytes, keepsAssets && plan.copies().isEmpty());
  }

  /** Prefers a {@code Default/} file that Studio published beside the project to a stand-in. */
  private String keepingStudiosArt(String path, String mapped, Assets destination) {
    AssetFile file = assets.find(path, ProblemReporter.SILENT);
    AssetFile there = destination.find(mapped, ProblemReporter.SILENT);
    Path place = new AssetPath(path).in(assets.root());
    boolean lost =
        file != null
            && assets.isSupplied(file)
            && (there == null || !there.path().equals(file.path()));
    return lost && place != null && !DataFolder.holds(place)
        ? AssetPath.between(destination.root(), place).text()
        : mapped;
  }

  private void requireNoOtherJson() throws BadFileException {
    if (Files.isRegularFile(target)
        && !isOwnFile()
        && !new AssetPath(target.toString()).endsWith(SceneFormat.SCENE_JSON.suffix())) {
      try {
        SceneJson.resourceFolder(target, Limits.read(target));
      } catch (BadFileException e) {
        throw new BadFileException(
            target,
            "this is not a scene, so it is not replaced; choose a name that ends in .scene.json");
      }
    }
  }

  /**
   * Studio and the game need every asset inside the resource folder. A Studio scene's paths are
   * also what the game's code uses, so they never change.
   */
  private Draft csd() throws BadFileException {
    Written csd = writeCsd();
    AssetGraph graph = graphOf(csd.document());
    Path original = from.source().file();
    boolean isBeside =
        original != null
            && from.studioSource() != null
            && FileTrees.folderOf(original).equals(targetFolder);
    Path folder =
        isBeside || target.equals(original)
            ? assets.root()
            : StudioProject.resourceFolderOf(target);
    Assets destination = new Assets(folder);
    boolean keepsPaths = from.studioSource() != null || nestsScenes();
    boolean inPlace = folder.equals(assets.root());
    Predicate<Asset> takenAlong =
        inPlace ? addedFromOutside(graph) : asset -> keepsPaths || !liesIn(folder, asset);
    AssetPlan plan = new AssetPlan(graph, destination, takenAlong, keepsPaths);
    // Every line that was not edited stays.
    PathMapper paths =
        (kind, path) ->
            inPlace && from.studioSource() != null && !plan.takesAlong(kind, path)
                ? path
                : plan.map(kind, path);
    byte[] bytes = StudioReferences.rewritten(target, csd.bytes(), paths);
    FileSet files =
        new FileSet(target.startsWith(folder) || !plan.copies().isEmpty() ? folder : targetFolder);
    Map<AssetPath, FileSet.Content> added = new LinkedHashMap<>();
    added.put(AssetPath.between(StudioProject.resourceFolderOf(target), target), () -> bytes);
    added.putAll(addCopies(plan, destination, files));
    graph
        .references()
        .filter(it -> plan.takesAlong(it.kind(), it.path()))
        .flatMap(it -> noteOn(it, plan).stream())
        .distinct()
        .forEach(notes::add);
    requireNotNestedInItself(plan, destination);
    Draft draft = draft(graph, files, bytes, inPlace && plan.copies().isEmpty());
    ProjectEntries.addTo(files, StudioProject.resourceFolderOf(target), added);
    return draft;
  }

  /** A nested scene is never among them, since its paths start at its own project's folder. */
  private Predicate<Asset> addedFromOutside(AssetGraph graph) throws BadFileException {
    byte[] source = from.studioSource();
    Set<String> before = new HashSet<>();
    if (source != null) {
      StudioReferences.in(Xml.parse(target, source), "").forEach(it -> before.add(it.path()));
    }
    Set<AssetPath> added =
        graph.roots().stream()
            .filter(it -> it.kind() != AssetKind.SCENE && !before.contains(it.path()))
            .map(graph::get)
            .filter(graph::mayCopy)
            .filter(
                asset ->
                    !asset.location().isInside()
                        || (!asset.kind().namesFromResourceFolder()
                            && asset.parts().stream()
                                .anyMatch(
                                    part ->
                                        graph.mayCopy(graph.get(part))
                                            && !graph.get(part).location().isInside())))
            .map(Asset::location)
            .collect(Collectors.toSet());
    return asset -> added.contains(asset.location());
  }

  /** Gives no note for a missing file whose path is unchanged, since the scene reports it. */
  private static Optional<String> noteOn(AssetReference reference, AssetPlan plan) {
    Asset asset = plan.graph().get(reference);
    Optional<String> fault = plan.graph().faultOf(asset).map(reference::describe);
    return asset.location().isInside()
        ? fault.filter(note -> asset.file() != null)
        : fault.map(note -> note + "; it is now sought as " + plan.nameOf(asset));
  }

  private boolean liesIn(Path folder, Asset asset) {
    Path place = asset.location().in(assets.root());
    return place != null && place.startsWith(folder);
  }

  /** Refuses a save after which the scene would include itself, through the new folder's scenes. */
  private void requireNotNestedInItself(AssetPlan plan, Assets destination)
      throws BadFileException {
    List<AssetReference> nested =
        plan.graph()
            .references()
            .filter(it -> it.kind() == AssetKind.SCENE)
            .map(it -> new AssetReference(it.kind(), plan.map(it.kind(), it.path()), it.user()))
            .toList();
    String own =
        AssetPath.folded(AssetPath.between(destination.root(), target).withExtension("").text());
    for (Asset asset : new AssetGraph(destination, nested).all()) {
      if (asset.kind() == AssetKind.SCENE
          && AssetPath.folded(asset.location().withExtension("").text()).equals(own)) {
        throw new BadFileException(
            target, "under this name the scene would be nested inside itself; choose another");
      }
    }
  }

  private Draft csb() throws BadFileException {
    Written csd = writeCsd();
    byte[] published = Csb.decompile(target, Csb.compile(csd.document())).getBytes(UTF_8);
    // Publishing turns backslashes into slashes, which must not be reported as a loss.
    byte[] slashed =
        StudioReferences.rewritten(target, csd.bytes(), (kind, path) -> AssetPath.slashed(path));
    losses.addDifferences(
        Csd.parse(target, slashed, assets).scene(), Csd.parse(target, published, assets).scene());
    AssetGraph graph = graphOf(csd.document());
    AssetPlan plan = AssetPlan.selfContained(graph);
    FileSet files = new FileSet(gameFolder());
    requireNotNestedInItself(plan, new Assets(files.folder()));
    CodeNeeds needs =
        CodeNeeds.inProject(
            graph, () -> GameCode.read(List.of(), assets.root(), files.folder()), csd.document());
    PublishedFiles game = PublishedFiles.addTo(files, plan, needs, Progress.NONE);
    notes.addAll(game.warnings());
    files
        .filesToBackUp()
        .forEach(
            file ->
                conflicts.add(
                    "the present %s, which is replaced and kept in %s"
                        .formatted(file, FileSet.BACKUPS)));
    byte[] bytes = game.compile(target, csd.bytes());
    boolean sameAssets =
        files.folder().equals(assets.root())
            && graph.all().stream().allMatch(asset -> asset.location().isInside());
    return draft(graph, files, bytes, sameAssets);
  }

  /** A game seeks every file from its root, which the scene's own place in its project gives. */
  private Path gameFolder() {
    if (target.startsWith(assets.root())) {
      return assets.root();
    }
    Path source = from.source().file();
    if (source != null && FileTrees.folderOf(source).startsWith(assets.root())) {
      AssetPath subfolder = AssetPath.between(assets.root(), FileTrees.folderOf(source));
      if (subfolder.isInside()
          && new AssetPath(targetFolder.toString()).endsWith("/" + subfolder)) {
        return FileTrees.upFrom(targetFolder)
            .skip(subfolder.names().size())
            .findFirst()
            .orElseThrow();
      }
    }
    return StudioProject.resourceFolderOf(target);
  }

  private Written writeCsd() throws BadFileException {
    Written csd = CsdWriter.write(scene, target, from.studioSource(), losses);
    losses.addDifferences(csd.meant(), Csd.parse(target, csd.bytes(), assets).scene());
    return csd;
  }

  private AssetGraph graphOf(XmlElement document) {
    return new AssetGraph(
        assets, StudioReferences.in(document, String.valueOf(target.getFileName())));
  }

  private boolean nestsScenes() {
    return scene.root().subtree().anyMatch(ProjectNode.class::isInstance);
  }

  private boolean isOwnFile() {
    return from.file().equals(Optional.of(target));
  }

  /** Returns the files that the destination lacks. One that it has is never replaced. */
  private Map<AssetPath, FileSet.Content> addCopies(
      AssetPlan plan, Assets destination, FileSet files) throws BadFileException {
    Map<AssetPath, FileSet.Content> added = new LinkedHashMap<>();
    List<Asset> copied = new ArrayList<>();
    for (Asset asset : plan.copies()) {
      AssetPath place = plan.placeOf(asset);
      Path source = requireNonNull(asset.file()).path();
      AssetFile present = destination.find(place.text(), ProblemReporter.SILENT);
      if (StandInFiles.isStandIn(place, source)
          || (present != null
              && Arrays.equals(Limits.readEvenIfEmpty(present.path()), plan.contentOf(asset)))) {
        continue;
      }
      if (present == null || destination.isSupplied(present)) {
        FileSet.Content content = () -> plan.contentOf(asset);
        files.add(place, content, OverwritePolicy.REFUSE);
        added.put(place, content);
        copied.add(asset);
      } else {
        conflicts.add(
            "the use of %s, since a different %s is there and is not replaced"
                .formatted(source, present.path()));
      }
    }
    if (!added.isEmpty()) {
      notes.add("copied " + Formatting.count(added.size(), "asset") + " with it");
    }
    plan.graph().describeForeign(copied.stream()).ifPresent(notes::add);
    return added;
  }

  private Draft draft(AssetGraph graph, FileSet files, byte[] bytes, boolean sameAssets)
      throws BadFileException {
    if (!isOwnFile()) {
      OutputTarget.requireReplaceable(target, graph.files());
    }
    files.update(target, unused -> bytes);
    return new Draft(
        target,
        SceneFile.hash(bytes),
        files,
        Stream.concat(losses.lines().stream(), conflicts.stream()).toList(),
        notes,
        sameAssets);
  }
}
