package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.frame.BreakCause;
import batchscope.scenes.sample.Sample;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptimizeSubcommandTest {
  @TempDir Path folder;
  private Path project;
  private Path scene;
  private Path out;

  @BeforeEach
  void copySample() throws IOException {
    project = folder.resolve("project");
    scene = Sample.showing(BreakCause.TEXTURE).copyTo(project);
    out = folder.resolve("out");
  }

  private static Map<Path, Integer> contents(Path root) throws IOException {
    Map<Path, Integer> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        contents.put(root.relativize(file), Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    return contents;
  }

  @Test
  void theCopyStandsAloneAndIsTheSameEachTime() throws IOException {
    Map<Path, Integer> input = contents(project);

    JsonNode report = CliRun.ok("optimize", scene, "--out", out, "--json").json();
    String text = CliRun.ok("optimize", scene, "--out", folder.resolve("again")).out();

    assertThat(contents(project)).isEqualTo(input);
    assertThat(contents(folder.resolve("again"))).isEqualTo(contents(out));
    Files.move(project, folder.resolve("gone"));
    JsonNode reopened = CliRun.ok("inspect", report.get("file").asText(), "--json").json();
    int after = report.get("after").asInt();
    assertThat(reopened.get("drawCalls").asInt())
        .isEqualTo(after)
        .isLessThan(report.get("before").asInt());
    assertThat(reopened.get("problems").findValuesAsText("code")).doesNotContain("missing-file");
    assertThat(report.get("applied").findValuesAsText("kind")).containsExactly("atlas");
    assertThat(text).contains(report.get("before") + " -> " + after, "Texture memory");
  }

  @Test
  void itReplacesItsOwnFilesButNobodyElses() throws IOException {
    CliRun.ok("optimize", scene, "--out", out);
    CliRun.ok("optimize", scene, "--out", out, "--max-sheet", "1");
    Path copy = Files.writeString(out.resolve(scene.getFileName()), "my own work");
    Map<Path, Integer> before = contents(out);

    CliRun refused = CliRun.of("optimize", scene, "--out", out);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(copy.toString(), "choose another folder");
    assertThat(contents(out)).isEqualTo(before);
  }

  @Test
  void theInputIsSafeEvenIfItIsAnEarlierCopy() throws IOException {
    CliRun.ok("optimize", scene, "--out", out, "--max-sheet", "1");
    Map<Path, Integer> before = contents(out);

    assertThat(CliRun.of("optimize", out.resolve(scene.getFileName()), "--out", out).status())
        .isEqualTo(2);
    assertThat(contents(out)).isEqualTo(before);
  }

  @Test
  void withNothingToGainItSaysSoAndCopiesWhatLiesOutsideTheFolderToo() throws IOException {
    Path lone = Files.createDirectory(project.resolve("scenes")).resolve("lone.scene.json");
    Files.writeString(
        lone,
        """
        {"format": 1, "size": [40, 40], "root": {"type": "Sprite", "image": "../art/gem.png"}}
        """);

    assertThat(CliRun.ok("optimize", lone, "--out", out).out()).contains("Nothing to gain");
    assertThat(out.resolve("lone.scene.json")).content().contains("imported/gem.png");
    assertThat(out.resolve("imported/gem.png"))
        .hasSameBinaryContentAs(project.resolve("art/gem.png"));
  }

  @Test
  void aFontThatSharesTheImageOfAnAtlasIsPublishedToSuitTheSheet() throws IOException {
    Path source = folder.resolve("cocosstudio/Page.csd");
    CliRun.ok("convert", scene, "-o", source);
    Path optimised =
        Path.of(CliRun.ok("optimize", source, "--out", out, "--json").json().get("file").asText());
    Path game = folder.resolve("res");
    CliRun.ok("publish", optimised, "--out", game);
    assertThat(
            CliRun.ok("inspect", game.resolve("Page.csb"), "--json")
                .json()
                .get("drawCalls")
                .asInt())
        .isLessThan(CliRun.ok("inspect", source, "--json").json().get("drawCalls").asInt());

    // The game's code asks for the font by its old name.
    String label =
        """
        {"format": 1, "size": [200, 60], "root": {"type": "Label", "font": "ui/body.fnt", "text": "Quick fox", "position": [100, 30]}}""";
    for (Path root : List.of(project, game)) {
      CliRun.ok(
          "render",
          Files.writeString(root.resolve("code.scene.json"), label),
          "-o",
          root.resolve("code.png"));
    }
    assertThat(game.resolve("code.png")).hasSameBinaryContentAs(project.resolve("code.png"));
  }
}
