package batchscope.app.project;

import batchscope.app.inspection.InputFile;
import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a project's scenes cost, each alone and all together. */
public record ProjectSurvey(StudioProject project, List<SceneSummary> scenes, ArtAudit art) {
  /** Opens a scene, in the view in which it is counted. Several threads may call it at once. */
  public interface SceneOpener {
    SceneOpener NATURAL =
        (file, root) -> {
          Scene scene = SceneFormat.open(file, new OpenOptions(root));
          return new InputFile(file, scene, InspectedFrame.of(scene, scene.naturalView(null)));
        };

    /** {@code root} is null for a scene that finds its own resource folder. */
    InputFile open(Path file, @Nullable Path root) throws IOException;
  }

  /** Without thumbnails it needs no OpenGL, and uses every core. */
  public static ProjectSurvey of(
      StudioProject project, SceneOpener opener, ThumbnailRenderer thumbnails, Progress progress)
      throws BadFileException {
    List<Path> files =
        Stream.concat(project.scenes().stream(), project.missing().stream()).sorted().toList();
    AtomicInteger done = new AtomicInteger();
    List<SceneSummary> scenes =
        (thumbnails.needsItsThread() ? files.stream() : files.parallelStream())
            .map(
                file -> {
                  synchronized (done) {
                    progress.step("Counting the scenes", done.getAndIncrement(), files.size());
                  }
                  return SceneSummary.of(project, file, opener, thumbnails);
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
