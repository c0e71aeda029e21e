package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.sample.Sample;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectEntriesTest {
  private static final String SOLUTION =
      """
      <Solution>
        <PropertyGroup Name="游戏" Version="3.10.0.0" Type="CocosStudio" />
        <SolutionFolder>
          <Group ctype='ResourceGroup'>
            <RootFolder Name=".">
              <!-- kept -->
              <Folder Name="UI">
                <Project Name="Menu.csd" Type="Scene" />%s
              </Folder>%s
            </RootFolder>
          </Group>
        </SolutionFolder>
      </Solution>""";
  private static final String PLAIN = SOLUTION.formatted("", "");

  @TempDir Path folder;
  private Path project;
  private Path menu;

  @BeforeEach
  void writeProject() throws IOException {
    menu = MenuProject.writeIn(folder);
    project = Files.writeString(folder.resolve("Game.ccs"), PLAIN);
  }

  private static List<String> save(SceneFile scene, Path target) throws IOException {
    return scene.save(scene.draft(target));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true"})
  void aNewSceneAddsOnlyItsOwnLine(Charset charset, boolean windows) throws IOException {
    String start = windows ? "\uFEFF" : "";
    String lineEnd = windows ? "\r\n" : "\n";
    Files.writeString(project, start + PLAIN.replace("\n", lineEnd), charset);

    assertThat(save(SceneFile.open(menu), menu.resolveSibling("商店 & co.csd")))
        .containsExactly("added it to Game.ccs");

    String entry = "\n          <Project Name=\"商店 &amp; co.csd\" Type=\"Scene\" />";
    assertThat(project)
        .hasBinaryContent(
            (start + SOLUTION.formatted(entry, "").replace("\n", lineEnd)).getBytes(charset));
    assertThat(Publisher.publish(project, folder.resolve("res"), Progress.NONE).scenes())
        .anyMatch(name -> name.endsWith("商店 & co.csb"));
  }

  @Test
  void missingFoldersAreMadeAndTheEntryHasTheScenesKind() throws IOException {
    Files.writeString(menu, MenuProject.MENU.replace("Type=\"Scene\"", "Type=\"Layer\""));
    save(SceneFile.open(menu), folder.resolve("cocosstudio/a/b/c.csd"));
    String entries =
        """
        <Folder Name="a">
          <Folder Name="b">
            <Project Name="c.csd" Type="Layer" />
          </Folder>
        </Folder>
        """;
    assertThat(project)
        .usingCharset(UTF_8)
        .hasContent(SOLUTION.formatted("", "\n" + entries.indent(8).stripTrailing()));
  }

  @Test
  void aListedSceneAnotherFormatAndAnotherFolderChangeNothing() throws IOException {
    assertThat(save(SceneFile.open(menu), menu)).isEmpty();
    save(SceneFile.open(menu), menu.resolveSibling("other.scene.json"));
    save(SceneFile.open(menu), folder.resolve("beside.csd"));
    assertThat(project).usingCharset(UTF_8).hasContent(PLAIN);
  }

  @Test
  void whatIsCopiedWithTheSceneIsListedToo() throws IOException {
    Path other = Files.createDirectories(folder.resolve("other/cocosstudio"));
    Path otherProject = Files.writeString(other.resolveSibling("Other.ccs"), PLAIN);
    save(SceneFile.open(menu), other.resolve("copy.csd"));
    save(SceneFile.of(Sample.DEFAULT.open()), other.resolve("vale.csd"));

    assertThat(StudioProject.open(otherProject).scenes())
        .containsExactly(
            other.resolve("copy.csd"), other.resolve("ui/part.csd"), other.resolve("vale.csd"));
    assertThat(otherProject).content().contains("<Image Name=\"b.png\" />", "<Fnt Name=");
    assertThat(project).usingCharset(UTF_8).hasContent(PLAIN);
  }

  @Test
  void theSceneIsSavedEvenIfTheProjectCannotBe() throws IOException {
    Files.writeString(project, "<Solution>");
    Path target = menu.resolveSibling("new.csd");
    assertThat(save(SceneFile.open(menu), target))
        .singleElement()
        .asString()
        .contains("could not be updated", "Game.ccs", "malformed XML");
    assertThat(target).hasSameBinaryContentAs(menu);
    assertThat(project).usingCharset(UTF_8).hasContent("<Solution>");
  }

  @Test
  void savesThatRunAtOnceAreAllListed() throws Exception {
    List<Callable<List<String>>> saves = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      Draft draft = SceneFile.open(menu).draft(menu.resolveSibling("copy" + i + ".csd"));
      saves.add(() -> draft.write(Progress.NONE));
    }
    ExecutorService writers = Executors.newFixedThreadPool(saves.size());
    for (Future<List<String>> save : writers.invokeAll(saves)) {
      assertThat(save.get()).containsExactly("added it to Game.ccs");
    }
    writers.shutdown();

    assertThat(StudioProject.open(project).scenes()).hasSize(1 + saves.size());
  }
}
