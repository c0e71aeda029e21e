package batchscope.scenes.node;

import static batchscope.scenes.asset.map.TestMaps.TILESET;
import static batchscope.scenes.asset.map.TestMaps.csv;
import static batchscope.scenes.asset.map.TestMaps.filled;
import static batchscope.scenes.asset.map.TestMaps.layer;
import static batchscope.scenes.asset.map.TestMaps.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileMapTest {
  @TempDir Path folder;

  private Scene open(String xml, MapClass mapClass) throws IOException {
    BufferedImage image = new BufferedImage(40, 20, BufferedImage.TYPE_INT_ARGB);
    ImageIO.write(image, "png", folder.resolve("a.png").toFile());
    Path file = Files.writeString(folder.resolve("map.tmx"), xml);
    return SceneFormat.open(file, new OpenOptions(null, mapClass));
  }

  private Scene open(String xml) throws IOException {
    return open(xml, MapClass.EXPERIMENTAL);
  }

  private static List<RenderCommand> commands(Scene scene) {
    Frame frame = scene.record();
    return IntStream.range(0, frame.commandCount()).mapToObj(frame::command).toList();
  }

  private static List<String> problems(Scene scene) {
    scene.record();
    return scene.problems().stream().map(Problem::code).toList();
  }

  @Test
  void aMapOpensInAFrameOfItsOwnSizeAsEitherClass() throws IOException {
    Scene scene = open(filled(4, 3, ""));

    assertThat(scene.get(Scene.SIZE)).isEqualTo(new Vec2(80, 30));
    assertThat(problems(scene)).isEmpty();
    assertThat(commands(scene))
        .singleElement()
        .matches(command -> command.type() == CommandType.PRIMITIVE)
        .matches(command -> command.material().texture().sampling().nearest());
    assertThat(commands(open(filled(4, 3, ""), MapClass.CLASSIC)))
        .extracting(RenderCommand::type)
        .containsExactly(CommandType.BATCH);
  }

  @Test
  void cullingFollowsTheMapAsItMoves() throws IOException {
    Scene scene = open(filled(4, 2, ""));
    assertThat(commands(scene).get(0).geometry().count()).isEqualTo(4 * 2 * 6);

    scene.root().set(Node.POSITION, new Vec2(-45, 0));
    assertThat(commands(scene).get(0).geometry().count()).isEqualTo(2 * 2 * 6);
    scene.root().set(Node.POSITION, new Vec2(500, 0));
    assertThat(commands(scene)).isEmpty();
  }

  @Test
  void aChildGoesBetweenTheLayersByItsLocalZ() throws IOException {
    String ground = layer(1, 1, "", csv("1"));
    Scene scene = open(map(1, 1, "", TILESET + ground + ground.replace("ground", "roof")));
    Sprite hero = new Sprite();
    hero.set(Node.NAME, "hero");
    scene.root().add(hero);
    scene.root().set(Node.NAME, "town");

    assertThat(commands(scene))
        .extracting(command -> command.source().name())
        .containsExactly("town/ground", "hero", "town/roof");
  }

  @Test
  void the2dProjectionIsReportedOnlyWhereTheEngineLosesTiles() throws IOException {
    Scene scene = open(filled(8, 8, ""));
    scene.set(Scene.PROJECTION, Camera.Projection.ORTHOGRAPHIC);
    assertThat(problems(scene)).containsExactly(Problem.ENGINE_DIFFERS);
    assertThat(commands(scene).get(0).geometry().count()).isEqualTo(64 * 6);

    scene.set(Scene.SIZE, new Vec2(400, 200));
    assertThat(problems(scene)).isEmpty();
  }

  @Test
  void tilesBeyondSixteenBitIndicesAreDrawnInTheirPlace() throws IOException {
    Scene scene = open(filled(100, 200, ""));
    Geometry tiles = commands(scene).get(0).geometry();

    assertThat(problems(scene)).containsExactly(Problem.ENGINE_DIFFERS);
    assertThat(tiles.count()).isEqualTo(20_000 * 6);
    assertThat(tiles.vertex(tiles.index(tiles.count() - 2)))
        .matches(last -> last.x() == 2000 && last.y() == 0);
  }

  @Test
  void filesInAnotherLetterCaseLoadAndMissingOnesAreReported() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("sets")).resolve("t.tsx"),
        TILESET.replace("a.png", "..\\a.png"));
    String ground = layer(1, 1, "", csv("1"));
    Scene found = open(map(1, 1, "", "<tileset firstgid='1' source='Sets\\T.tsx'/>" + ground));
    assertThat(problems(found)).containsOnly(Problem.LETTER_CASE, Problem.ENGINE_DIFFERS);
    assertThat(commands(found).get(0).material().texture().key()).isEqualTo("a.png");

    Scene lost = open(map(1, 1, "", "<tileset firstgid='1' source='gone.tsx'/>" + ground));
    assertThat(problems(lost)).containsExactly(Problem.MISSING_FILE);
    assertThat(commands(lost)).hasSize(1);
  }

  @Test
  void aBadMapDoesNotOpen() {
    assertThatThrownBy(() -> open("<map/>"))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("map.tmx:1:");
  }
}
