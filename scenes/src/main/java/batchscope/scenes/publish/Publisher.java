package batchscope.scenes.publish;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.dependency.AssetGraph;
import batchscope.scenes.dependency.AssetPlan;
import batchscope.scenes.dependency.AssetReference;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Progress;
import batchscope.scenes.format.ResourceRoots;
import batchscope.scenes.output.FileSet;
import batchscope.scenes.output.FileTransaction;
import batchscope.scenes.studio.StudioProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Publishes a project or a scene. Either the whole result is written or nothing is. */
public final class Publisher {
  private Publisher() {}

  /** Publishes what a {@code .ccs} file lists, the scenes in a folder, or one scene. */
  public static Publication publish(Path source, Path folder, Progress progress)
      throws BadFileException {
    Path path = source.toAbsolutePath().normalize();
    FileTransaction.recover(path);
    boolean isProject = StudioProject.isProject(path);
    StudioProject project = isProject ? StudioProject.open(path) : null;
    Assets assets =
        new Assets(project == null ? ResourceRoots.ofStudioScene(path) : rootOf(project, path));
    List<AssetReference> roots = new ArrayList<>();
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
      roots.addAll(project.assets());
    }
    progress.step("Finding the assets", 0, 1);
    AssetGraph graph = new AssetGraph(assets, roots);
    requireInside(graph, source);
    FileSet files = new FileSet(folder);
    PublishedFiles published =
        PublishedFiles.addTo(files, AssetPlan.selfContained(graph), progress);
    List<String> notes = files.write(progress);
    return new Publication(
        folder,
        published.scenes(),
        published.assets(),
        Stream.concat(published.warnings().stream(), notes.stream()).toList());
  }

  /** The {@code cocosstudio} of a project that someone sent could be a link to any folder. */
  private static ResourceRoot rootOf(StudioProject project, Path source) {
    Path home = Files.isDirectory(source) ? source : FileTrees.folderOf(source);
    Path resources = project.resources();
    boolean linkedAway = resources.startsWith(home) && !FileTrees.contains(home, resources);
    return new ResourceRoot(resources, linkedAway ? home : resources);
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
