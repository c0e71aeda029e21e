package batchscope.app.project;

import batchscope.app.inspection.InputFile;
import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.SharedAssets;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.project.ArtAudit;
import batchscope.scenes.project.TextureMemory;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a project's scenes cost, each alone and all together. */
public record ProjectSurvey(StudioProject project, List<SceneSummary> scenes, ArtAudit art) {
  /** A run of scenes shares what it loads, and holds it in memory until the run ends. */
  private static final int LONGEST_RUN = 32;

  /** Opens a scene, in the view in which it is counted. Several threads may call it at once. */
  public interface SceneOpener {
    SceneOpener NATURAL =
        (file, root, shared) -> {
          Scene scene =
              SceneFormat.open(file, new OpenOptions(root, MapClass.EXPERIMENTAL, shared));
          return new InputFile(file, scene, InspectedFrame.of(scene, scene.naturalView(null)));
        };

    /** {@code root} is null for a scene that finds its own resource folder. */
    InputFile open(Path file, @Nullable Path root, SharedAssets shared) throws IOException;
  }

  /** Without thumbnails it needs no OpenGL, and uses every core. */
  public static ProjectSurvey of(
      StudioProject project, SceneOpener opener, ThumbnailRenderer thumbnails, Progress progress)
      throws BadFileException {
    List<Path> files =
        Stream.concat(project.scenes().stream(), project.missing().stream()).sorted().toList();
    AtomicInteger done = new AtomicInteger();
    int runLength =
        Math.min(LONGEST_RUN, 1 + files.size() / Runtime.getRuntime().availableProcessors());
    IntStream runs = IntStream.range(0, (files.size() + runLength - 1) / runLength);
    List<SceneSummary> scenes =
        (thumbnails.needsItsThread() ? runs : runs.parallel())
            .mapToObj(
                run ->
                    files.subList(run * runLength, Math.min(files.size(), (run + 1) * runLength)))
            .flatMap(
                run -> {
                  SharedAssets shared = new SharedAssets();
                  return run.stream()
                      .map(
                          file -> {
                            synchronized (done) {
                              progress.step(
                                  "Counting the scenes", done.getAndIncrement(), files.size());
                            }
                            return SceneSummary.of(project, file, opener, shared, thumbnails);
                          });
                })
            .toList();
    Set<Path> used =
        scenes.stream().flatMap(scene -> scene.files().stream()).collect(Collectors.toSet());
    return new ProjectSurvey(project, scenes, ArtAudit.of(project.resources(), used, progress));
  }

  public int drawCalls() {
    return scenes.stream().mapToInt(SceneSummary::drawCalls).sum();
  }

  /** The memory with all scenes loaded, in which a texture that they share counts once. */
  public long textureBytes() {
    Map<String, Long> textures = new HashMap<>();
    scenes.forEach(scene -> textures.putAll(scene.textures()));
    return TextureMemory.total(textures);
  }

  /** Words such as "3 scenes, 41 draw calls, 2.0 MiB of textures". */
  public String totals() {
    return "%s, %s, %s of textures"
        .formatted(
            Formatting.count(scenes.size(), "scene"),
            Formatting.count(drawCalls(), "draw call"),
            Formatting.bytes(textureBytes()));
  }
}
