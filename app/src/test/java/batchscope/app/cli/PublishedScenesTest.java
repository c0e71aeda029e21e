package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real projects, published and opened again. */
class PublishedScenesTest {
  private static final Path PROJECTS = Path.of("../../shared/conformance/real/studio");

  @BeforeAll
  static void needTheCases() {
    assumeTrue(Files.isDirectory(PROJECTS), "skipped: there are no projects in " + PROJECTS);
  }

  private static List<Path> find(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(path -> path.toString().endsWith(suffix)).sorted().toList();
    }
  }

  @Test
  void everySceneGivesTheSameDrawsAndPixels(@TempDir Path scratch)
      throws IOException, GlUnavailableException {
    SoftAssertions softly = new SoftAssertions();
    List<Path> projects = find(PROJECTS, "cocosstudio");
    assertThat(projects).isNotEmpty();
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      for (Path project : projects) {
        Path out = Files.createTempDirectory(scratch, "res");
        Publisher.publish(project, out, Progress.NONE);
        for (Path csd : find(project, ".csd")) {
          Path csb = out.resolve(project.relativize(csd).toString().replace(".csd", ".csb"));
          Scene source = SceneFormat.open(csd);
          View view = source.naturalView(null);

          softly
              .assertThat(RenderedFrame.of(SceneFormat.open(csb).record(view), backend))
              .as("%s", csd)
              .isEqualTo(RenderedFrame.of(source.record(view), backend));
          backend.releaseUnused();
        }
      }
    }
    softly.assertAll();
  }

  @Test
  void studiosOwnFilesOpenWithTheirResourceFolderFound() throws IOException {
    List<Path> files =
        find(PROJECTS, ".csb").stream()
            .filter(csb -> !csb.toString().contains("chukong-card-game"))
            .toList();
    assertThat(files).hasSize(6);
    for (Path csb : files) {
      CliRun run = CliRun.ok("inspect", csb, "--json");

      assertThat(run.json().get("drawCalls").asInt()).as("%s", csb).isPositive();
      assertThat(run.out()).as("%s", csb).doesNotContain("missing-file");
    }
  }
}
