package batchscope.scenes.project.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.asset.particle.ParticleFixtures;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.project.DesignSize;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetMoveTest {
  private static final String SCENE =
      """
    <GameFile><PropertyGroup Type="Scene" /><Content><Content>
      <ObjectData Name="Scene" ctype="GameNodeObjectData">
        <Size X="640" Y="1136" />
        <Children>
          <!-- kept -->
          <AbstractNodeData Name="hero" ctype="SpriteObjectData">
            <FileData Type="Normal" Path="ART\\Hero.png" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="coin" ctype="SpriteObjectData">
            <FileData Type="MarkedSubImage" Path="art/coin.png" Plist="ui.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="sparks" ctype="ParticleObjectData">
            <FileData Type="Normal" Path="fx/sparks.plist" Plist="" />
          </AbstractNodeData>
        </Children>
      </ObjectData>
    </Content></Content></GameFile>
    """
          .replace("\n", "\r\n");
  private static final String MAP =
      "<map orientation='orthogonal' width='1' height='1' tilewidth='2' tileheight='2'><tileset firstgid='1' tilewidth='2' tileheight='2'><image source='%s'/></tileset></map>";

  @TempDir Path home;
  private Path root;

  @BeforeEach
  void writeProject() throws IOException {
    root = home.resolve("cocosstudio");
    for (String image : List.of("art/hero.png", "art/coin.png", "fx/spark.png")) {
      Files.createDirectories(root.resolve(image).getParent());
      Files.write(root.resolve(image), ImageFiles.png(Pixels.filled(2, 2, image.hashCode())));
    }
    ParticleFixtures.write(root.resolve("fx/sparks.plist"), "textureFileName=spark.png");
    Files.writeString(root.resolve("Main.csd"), SCENE);
    Files.writeString(root.resolve("level.tmx"), MAP.formatted("art/hero.png"));
    Files.writeString(
        root.resolve("ui.csi"),
        "<PlistInfoProjectFile><Content><ImageFiles><FilePathData Path='art/coin.png'/></ImageFiles></Content></PlistInfoProjectFile>");
    Files.writeString(
        root.resolve("own.scene.json"),
        "{'format': 1, 'size': [9, 9], 'root': {'type': 'Sprite', 'image': 'art/hero.png'}}"
            .replace('\'', '"'));
    Files.writeString(
        home.resolve("Game.ccs"),
        "<Solution><SolutionFolder><Group><RootFolder Name='.'><Project Name='Main.csd'/><Folder Name='art'><Image Name='hero.png'/><Image Name='coin.png'/></Folder></RootFolder></Group></SolutionFolder></Solution>");
  }

  private void move(String from, String to) throws IOException {
    new AssetMove(
            AssetUsers.in(root, Progress.NONE), Map.of(new AssetPath(from), new AssetPath(to)))
        .write(Progress.NONE);
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> all = new TreeMap<>();
    for (Path file : AssetUsers.filesIn(home)) {
      all.put(file, Files.readString(file, ISO_8859_1));
    }
    return all;
  }

  @Test
  void listsEveryUserHoweverItSpellsThePath() throws IOException {
    assertThat(AssetUsers.in(root, Progress.NONE).of(new AssetPath("art/hero.png")))
        .containsExactly(
            "Main.csd: the node \"hero\"",
            "level.tmx",
            "own.scene.json: the node \"#1\""
                .replace(
                    "#1",
                    SceneFormat.open(root.resolve("own.scene.json")).root().source().label()));
  }

  @Test
  void everyReferenceFollowsAFolderAndNothingElseChanges() throws IOException {
    byte[] hero = Files.readAllBytes(root.resolve("art/hero.png"));
    move("art", "картинки/a&b");

    assertThat(root.resolve("art")).doesNotExist();
    assertThat(root.resolve("картинки/a&b/hero.png")).hasBinaryContent(hero);
    assertThat(Files.readString(root.resolve("Main.csd")))
        .isEqualTo(
            SCENE
                .replace("ART\\Hero", "картинки/a&amp;b/hero")
                .replace("art/", "картинки/a&amp;b/"));
    assertThat(Files.readString(root.resolve("level.tmx")))
        .isEqualTo(MAP.formatted("картинки/a&amp;b/hero.png"));
    assertThat(SheetList.read(root.resolve("ui.csi")).entries().get(0).path())
        .isEqualTo("картинки/a&b/coin.png");
    assertThat(SceneFormat.open(root.resolve("own.scene.json")).problems()).isEmpty();
    assertThat(StudioProject.open(home.resolve("Game.ccs")).assets())
        .extracting(AssetReference::path)
        .containsExactly("картинки/a&b/hero.png", "картинки/a&b/coin.png");
    assertThat(Files.readString(home.resolve("Game.ccs"))).doesNotContain("'art'");
  }

  @Test
  void aFileThatMovesStillFindsWhatItNames() throws IOException {
    Files.writeString(root.resolve("levels.json"), "{}");
    move("levels.json", "data/stages.json");
    move("level.tmx", "maps/one.tmx");
    move("own.scene.json", "more/own.scene.json");
    move("ui.csi", "hud.csi");
    move("fx/spark.png", "fx/star.png");

    assertThat(root.resolve("maps/one.tmx")).hasContent(MAP.formatted("../art/hero.png"));
    assertThat(SceneFormat.open(root.resolve("more/own.scene.json")).problems()).isEmpty();
    assertThat(Files.readString(root.resolve("Main.csd")))
        .isEqualTo(SCENE.replace("ui.plist", "hud.plist"));
    assertThat(ParticleFiles.read(root.resolve("fx/sparks.plist")).textureFile())
        .isEqualTo("star.png");
  }

  @Test
  void theReverseTakesBackOnlyWhatMovedAndLaterReferencesFollowIt() throws IOException {
    AssetMove move =
        new AssetMove(
            AssetUsers.in(root, Progress.NONE),
            Map.of(new AssetPath("art"), new AssetPath("fx/deep/art")));
    move.write(Progress.NONE);
    Files.writeString(root.resolve("later.tmx"), MAP.formatted("fx/deep/art/coin.png"));

    move.reversed(AssetUsers.in(root, Progress.NONE)).write(Progress.NONE);

    assertThat(root.resolve("fx/deep")).doesNotExist();
    assertThat(root.resolve("fx/spark.png")).exists();
    assertThat(root.resolve("level.tmx")).hasContent(MAP.formatted("art/hero.png"));
    assertThat(root.resolve("later.tmx")).hasContent(MAP.formatted("art/coin.png"));
    assertThat(AssetUsers.in(root, Progress.NONE).of(new AssetPath("art/hero.png"))).hasSize(3);
  }

  @Test
  void refusesWhatWouldLoseOrBreakSomething() throws IOException {
    Map<Path, String> before = contents();
    assertThatThrownBy(() -> move("art/hero.png", "art/COIN.png"))
        .hasMessageContaining("of this name already");
    assertThatThrownBy(() -> move("art/hero.png", "../hero.png"))
        .hasMessageContaining("no path within");
    assertThatThrownBy(() -> move("art/hero.png", "art/hero"))
        .hasMessageContaining("must end in .png");
    assertThatThrownBy(() -> move("art", "art/old")).hasMessageContaining("into itself");
    assertThatThrownBy(() -> move("fx/spark.png", "art/spark.png"))
        .hasMessageContaining("move them together");
    assertThat(contents()).isEqualTo(before);

    Files.writeString(root.resolve("Broken.csd"), "<GameFile>");
    assertThatThrownBy(() -> move("art", "pictures")).hasMessageContaining("Broken.csd");
  }

  @Test
  void anImportBringsWhatTheFileNamesAndReplacesNothing(@TempDir Path desktop) throws IOException {
    Path effect =
        ParticleFixtures.write(desktop.resolve("rain.plist"), "textureFileName=spark.png");
    Files.write(desktop.resolve("spark.png"), ImageFiles.png(Pixels.filled(3, 3, -1)));

    assertThat(AssetImport.copy(List.of(effect), root, new AssetPath("new"), Progress.NONE))
        .extracting(AssetPath::text)
        .containsExactly("new/rain.plist", "new/spark.png");
    assertThat(root.resolve("new/spark.png")).hasSameBinaryContentAs(desktop.resolve("spark.png"));
    assertThatThrownBy(
            () -> AssetImport.copy(List.of(effect), root, new AssetPath("fx"), Progress.NONE))
        .hasMessageContaining("has this name already");
    assertThat(root.resolve("fx/rain.plist")).doesNotExist();
  }

  @Test
  void theProjectsSizeIsThatOfItsScenes() throws IOException {
    assertThat(DesignSize.of(StudioProject.open(home.resolve("Game.ccs"))))
        .contains(new Vec2(640, 1136));
  }
}
