package batchscope.scenes.optimize;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The scenes to optimise together.
 *
 * @param source the scene, the {@code .ccs} or the folder that the user named
 * @param assets only ever used to make {@link Assets#fresh} ones
 * @param project null for a single scene
 */
public record OptimizerInput(
    Path source, Assets assets, List<InputScene> scenes, @Nullable StudioProject project) {
  /** Takes a snapshot of one scene, on the thread that owns it. */
  public static OptimizerInput of(Scene scene, Path file, View view) {
    InputScene only = InputScene.of(scene, file, view);
    return new OptimizerInput(only.file(), scene.assets().fresh(), List.of(only), null);
  }

  /** Reads every scene of a {@code .ccs} or a folder, each to be counted in its own frame. */
  public static OptimizerInput ofProject(Path source, Progress progress) throws BadFileException {
    return ofProject(source, scene -> scene.naturalView(null), progress);
  }

  public static OptimizerInput ofProject(
      Path source, Function<Scene, View> viewOf, Progress progress) throws BadFileException {
    Path path = source.toAbsolutePath().normalize();
    StudioProject project = StudioProject.open(path);
    if (project.scenes().isEmpty()) {
      throw new BadFileException(source, "the project has no scene to optimise");
    }
    List<InputScene> scenes = new ArrayList<>();
    for (Path file : project.scenes()) {
      progress.step("Reading the scenes", scenes.size(), project.scenes().size());
      if (!file.startsWith(project.resources())) {
        throw new BadFileException(
            file,
            "this scene is not in " + project.resources() + "; optimise one project at a time");
      }
      Scene scene = SceneFormat.open(file, new OpenOptions(project.resources()));
      scenes.add(InputScene.of(scene, file, viewOf.apply(scene)));
    }
    return new OptimizerInput(
        path, new Assets(Publisher.rootOf(project, path)), List.copyOf(scenes), project);
  }

  Path resources() {
    return assets.root();
  }

  SceneFormat format() {
    return SceneFormat.of(scenes.get(0).file()).orElse(SceneFormat.SCENE_JSON);
  }

  /** What the project publishes besides what its scenes name. */
  List<AssetReference> listed() {
    return project == null ? List.of() : project.assets();
  }

  /** What new sheets are named after. */
  String sheetStem() {
    return project != null
        ? "Sheet"
        : scenes.get(0).key().replaceFirst("(?i)(\\.scene)?\\.[^./]*$", "").replace('/', '-')
            + "-sheet";
  }
}
