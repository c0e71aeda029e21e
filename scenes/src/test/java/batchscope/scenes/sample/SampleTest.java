package batchscope.scenes.sample;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.format.SceneFormat;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SampleTest {
  @TempDir Path folder;

  private static List<BreakCause> causes(Frame frame) {
    return frame.draws().stream().flatMap(draw -> draw.causes().stream()).distinct().toList();
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"PASS", "ENGINE"})
  void eachSmallSampleShowsItsCauseAndNoneThatDoesNotComeWithIt(BreakCause cause)
      throws IOException {
    List<BreakCause> expected =
        switch (cause) {
          case PROGRAM_STATE -> List.of(cause, BreakCause.PROGRAM);
          case GROUP -> List.of(cause, BreakCause.COMMAND_TYPE);
          case BUFFER_FULL -> List.of(cause, BreakCause.TEXTURE, BreakCause.BLEND);
          default -> List.of(cause);
        };

    assertThat(causes(Sample.showing(cause).open().record())).hasSameElementsAs(expected);
  }

  @Test
  void theDefaultBreaksForManyReasonsAndItsParticlesAreAliveAtOnce() throws IOException {
    Frame frame = Sample.DEFAULT.open().record();

    assertThat(causes(frame)).hasSizeGreaterThanOrEqualTo(6);
    assertThat(
            IntStream.range(0, frame.commandCount())
                .mapToObj(i -> frame.command(i).source().label()))
        .contains("fireflies");
  }

  @Test
  void samplesCanShareAFolderAndOpenThereAsOrdinaryFiles() throws IOException {
    Sample.DEFAULT.copyTo(folder);
    Path second = Sample.showing(BreakCause.BLEND).copyTo(folder);

    assertThat(SceneFormat.open(second).problems()).isEmpty();
  }

  @Test
  void unpackingAgainRewritesNothingAndKeepsAFileThatIsInTheWay() throws IOException {
    Path scene = Sample.DEFAULT.copyTo(folder);
    String stamp = FileTrees.stamp(scene);
    Files.writeString(folder.resolve("ui/ui.png"), "mine");

    Sample.DEFAULT.copyTo(folder);

    assertThat(FileTrees.stamp(scene)).isEqualTo(stamp);
    assertThat(SceneFormat.open(scene).problems()).noneMatch(it -> it.severity() == Severity.ERROR);
    assertThat(folder.resolve(FileSet.BACKUPS).resolve("ui/ui.png")).hasContent("mine");
  }

  @Test
  void samplesComeOutOfAJarToo() throws Exception {
    Path classes =
        Path.of(Sample.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path jar = folder.resolve("with space.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    URL renderer = Frame.class.getProtectionDomain().getCodeSource().getLocation();

    try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL(), renderer}, null)) {
      Class<?> type = loader.loadClass(Sample.class.getName());
      Object copy =
          type.getMethod("copyTo", Path.class)
              .invoke(type.getField("DEFAULT").get(null), folder.resolve("copy"));

      assertThat(SceneFormat.open((Path) copy).problems()).isEmpty();
    }
  }
}
