package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.GlBackend;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.saving.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertSubcommandTest {
  private static final Path CASES = Path.of("../../shared/conformance");

  @TempDir Path folder;

  private static List<Path> cases(String suffixes) throws IOException {
    assumeTrue(Files.isDirectory(CASES), "skipped: there are no conformance cases in " + CASES);
    try (Stream<Path> all = Files.walk(CASES)) {
      List<Path> files =
          all.filter(path -> path.toString().matches(".*\\.(" + suffixes + ")")).sorted().toList();
      assertThat(files).isNotEmpty();
      return files;
    }
  }

  @Test
  void everyRealCsdSurvivesByteForByte() throws IOException {
    for (Path csd : cases("csd")) {
      Path out = folder.resolve("out.csd");
      CliRun.ok("convert", csd, "-o", out);
      assertThat(out).hasSameBinaryContentAs(csd);
    }
  }

  @Test
  void everySceneGivesTheSameDrawsAndPixelsAsSceneJson() throws Exception {
    SoftAssertions softly = new SoftAssertions();
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      for (Path file : cases("csd|csb|tmx|scene\\.json")) {
        if (file.toString().matches(".*chukong-card-game.*csb")) {
          continue; // Studio 2.0's Protocol Buffers.
        }
        SceneFile source = SceneFile.open(file);
        Path out = folder.resolve("out.scene.json");
        source.save(source.draft(out));
        softly
            .assertThat(RenderedFrame.of(SceneFormat.open(out).record(), backend))
            .as("%s", file)
            .isEqualTo(RenderedFrame.of(source.scene().record(), backend));
        backend.releaseUnused();
      }
    }
    softly.assertAll();
  }

  @Test
  void listsWhatTheTargetDropsAndRefusesOtherTargets() throws IOException {
    Path scene =
        Files.writeString(
            folder.resolve("a.scene.json"),
            """
            {"format": 1, "size": [9, 9], "depthTest": true, "root": {"type": "Node", "children": [
              {"type": "DrawNode", "name": "grid", "globalZ": 1}]}}
            """);
    assertThat(CliRun.ok("convert", scene, "-o", folder.resolve("a.csb")).out())
        .contains("dropped the type DrawNode", "dropped globalZ: grid", "the scene's depthTest");

    CliRun refused = CliRun.of("convert", scene, "-o", folder.resolve("a.tmx"));
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("a.tmx", ".scene.json, .csd or .csb");
    assertThat(folder.resolve("a.tmx")).doesNotExist();
  }
}
