package batchscope.scenes.format.ccs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioProjectTest {
  @TempDir Path folder;

  private Path write(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void listsTheScenesOfASolutionWhateverTheirLetterCase() throws IOException {
    Path menu = write("CocosStudio/Menu.csd", "");
    Path shop = write("CocosStudio/ui/shop.csd", "");
    write("CocosStudio/Unlisted.csd", "");
    Path ccs =
        write(
            "Game.ccs",
            """
            <Solution><PropertyGroup Name="My game" /><SolutionFolder><Group><RootFolder Name=".">
              <Project Name="Menu.csd" /><Project Name="Gone.csd" /><Image Name="a.png" />
              <Folder Name="UI"><Project Name="Shop.csd" /></Folder>
            </RootFolder></Group></SolutionFolder></Solution>
            """);

    StudioProject project = StudioProject.open(ccs);

    assertThat(project.name()).isEqualTo("My game");
    assertThat(project.scenes()).containsExactly(menu, shop);
    assertThat(project.missing()).containsExactly(folder.resolve("CocosStudio/Gone.csd"));
    assertThat(project.resources()).isEqualTo(StudioProject.resourceFolderOf(shop));
  }

  @Test
  void listsEverySceneBelowAFolder() throws IOException {
    Path scene = write("game/cocosstudio/levels/One.CSD", "");

    StudioProject project = StudioProject.open(folder);

    assertThat(project.scenes()).containsExactly(scene);
    assertThat(project.resources()).isEqualTo(folder.resolve("game/cocosstudio"));
  }

  @Test
  void aLooseSceneIsItsOwnFoldersScene() {
    assertThat(StudioProject.resourceFolderOf(folder.resolve("a.csd"))).isEqualTo(folder);
  }

  @Test
  void saysWhyThereIsNothingToList() throws IOException {
    assertThatThrownBy(() -> StudioProject.open(folder)).hasMessageContaining("no Cocos Studio");
    Path other = write("x.ccs", "<map/>");
    assertThatThrownBy(() -> StudioProject.open(other)).hasMessageContaining("begins with <map>");
  }
}
