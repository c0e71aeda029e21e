package batchscope.scenes.project;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.FileTransaction;
import batchscope.scenes.format.ResourceRoots;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.project.code.GameCode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Publishes a project or a scene. Either the whole result is written or nothing is. */
public final class Publisher {
  private static final int MISSING_LISTED = 10;

  private Publisher() {}

  /** Publishes what a {@code .ccs} file lists, the scenes in a folder, or one scene. */
  public static PublishResult publish(Path source, Path folder, Progress progress)
      throws BadFileException {
    return publish(
        source, folder, resources -> GameCode.read(List.of(), resources, folder), progress);
  }

  /** Finds the game's code, given the project's resource folder. */
  public interface CodeFinder {
    GameCode find(Path resources) throws BadFileException;
  }

  /** The same, for a game whose code lies neither beside the project nor beside {@code folder}. */
  public static PublishResult publish(Path source, Path folder, CodeFinder code, Progress progress)
      throws BadFileException {
    Path path = source.toAbsolutePath().normalize();
    FileTransaction.recover(path);
    boolean isProject = StudioProject.isProject(path);
    StudioProject project = isProject ? StudioProject.open(path) : null;
    Assets assets =
        new Assets(project == null ? ResourceRoots.ofStudioScene(path) : rootOf(project, path));
    List<AssetReference> roots = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (Path scene : project == null ? List.of(path) : project.scenes()) {
      roots.add(referenceTo(scene, assets));
    }
    if (roots.isEmpty()) {
      throw new BadFileException(source, "the project has no scene to publish");
    }
    if (project != null) {
      for (Path scene : project.missing()) {
        roots.add(referenceTo(scene, assets));
      }
      roots.addAll(publishable(new AssetGraph(assets, project.assets()), warnings));
    }
    progress.step("Finding the assets");
    AssetGraph graph = new AssetGraph(assets, roots);
    requireInside(graph, source);
    FileSet files = new FileSet(folder);
    PublishedFiles published =
        PublishedFiles.addTo(
            files,
            AssetPlan.selfContained(graph),
            CodeNeeds.inProject(
                graph,
                () -> {
                  progress.step("Reading the game's code");
                  return code.find(assets.root());
                }),
            progress);
    warnings.addAll(published.warnings());
    warnings.addAll(files.write(progress));
    return new PublishResult(folder, published.scenes(), published.assets(), List.copyOf(warnings));
  }

  /** The {@code cocosstudio} of a project that someone sent could be a link to any folder. */
  public static ResourceRoot rootOf(StudioProject project, Path source) {
    Path home = Files.isDirectory(source) ? source : FileTrees.folderOf(source);
    Path resources = project.resources();
    boolean linkedAway = resources.startsWith(home) && !FileTrees.contains(home, resources);
    return new ResourceRoot(resources, linkedAway ? home : resources);
  }

  /** A file that is only listed may be one that the game never loads, so it stops nothing. */
  private static List<AssetReference> publishable(AssetGraph listed, List<String> warnings) {
    List<AssetReference> kept = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (AssetReference entry : listed.roots()) {
      Optional<String> obstacle = obstacleTo(entry, listed, new HashSet<>());
      if (listed.get(entry).file() == null) {
        missing.add(entry.path());
      } else if (obstacle.isPresent()) {
        warnings.add(entry.path() + " is not published: " + obstacle.get());
      } else {
        kept.add(entry);
      }
    }
    if (!missing.isEmpty()) {
      int shown = Math.min(MISSING_LISTED, missing.size());
      warnings.add(
          "the project lists files that are missing: "
              + String.join(", ", missing.subList(0, shown))
              + (shown < missing.size() ? " and " + (missing.size() - shown) + " more" : ""));
    }
    return kept;
  }

  private static Optional<String> obstacleTo(
      AssetReference reference, AssetGraph graph, Set<AssetPath> seen) {
    Asset asset = graph.get(reference);
    if (!new AssetPath(reference.path()).isInside()) {
      return Optional.of(reference.describe("is not within the resource folder"));
    }
    if (asset.file() != null && asset.file().path().toFile().length() > Limits.UNPACKED_BYTES) {
      return Optional.of(
          reference.describe("is beyond the limit on a file's size; copy it yourself"));
    }
    return seen.add(asset.location())
        ? asset.parts().stream().flatMap(part -> obstacleTo(part, graph, seen).stream()).findFirst()
        : Optional.empty();
  }

  private static AssetReference referenceTo(Path scene, Assets assets) throws BadFileException {
    AssetPath name = AssetPath.between(assets.root(), scene);
    if (!name.isInside()) {
      throw new BadFileException(
          scene, "this scene is not in " + assets.root() + "; publish one project at a time");
    }
    return new AssetReference(AssetKind.SCENE, AssetPath.composed(name.text()), StudioProject.USER);
  }

  /** The game's code uses these paths, so publishing does not move a file as saving may. */
  private static void requireInside(AssetGraph graph, Path source) throws BadFileException {
    AssetReference outside =
        graph
            .references()
            .filter(reference -> !graph.get(reference).location().isInside())
            .findFirst()
            .orElse(null);
    if (outside != null) {
      throw new BadFileException(source, outside.describe("is not within the resource folder"));
    }
  }
}
