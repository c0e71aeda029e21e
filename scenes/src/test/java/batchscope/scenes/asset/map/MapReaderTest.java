package batchscope.scenes.asset.map;

import static batchscope.scenes.asset.map.TestMaps.TILESET;
import static batchscope.scenes.asset.map.TestMaps.base64;
import static batchscope.scenes.asset.map.TestMaps.csv;
import static batchscope.scenes.asset.map.TestMaps.layer;
import static batchscope.scenes.asset.map.TestMaps.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.testing.Mutations;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapReaderTest {
  private static final int[] TILES = {1, 0, 0, 3 | LayerCells.FLIPPED_X};

  @TempDir Path folder;

  private TiledMap read(String data) throws IOException {
    return TestMaps.read(folder, map(2, 2, "", TILESET + layer(2, 2, "", data)));
  }

  private void assertRefused(String xml, String reason) {
    assertThatThrownBy(() -> TestMaps.read(folder, xml))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void everyEncodingGivesTheSameCells() throws IOException {
    for (String data :
        List.of(
            csv("1,0,\r\n0,2147483651"),
            "<data><tile gid='1'/><tile/><tile gid='0'/><tile gid='2147483651'/></data>",
            base64("", TILES),
            base64("zlib", TILES),
            base64("gzip", TILES))) {
      LayerCells cells = read(data).layers().get(0).cells();

      assertThat(
              IntStream.range(0, cells.count())
                  .mapToObj(i -> List.of(cells.column(i), cells.row(i), cells.gid(i))))
          .as(data)
          .containsExactly(List.of(0, 0, 1), List.of(1, 1, 3));
      assertThat(cells.has(1, LayerCells.FLIPPED_X)).isTrue();
    }
  }

  @Test
  void anExternalTilesetFindsItsImageBesideItselfAndKeepsItsMargins() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("sets")).resolve("t.tsx"),
        "<tileset tilewidth='8' tileheight='6' margin='1' spacing='2'><image source='t.png'/></tileset>");
    Tileset tileset =
        TestMaps.read(folder, map(1, 1, "", "<tileset firstgid='5' source='sets/t.tsx'/>"))
            .tilesets()
            .get(0);

    assertThat(tileset.picture(9, image -> new Vec2(30, 30)))
        .isEqualTo(new Tileset.Picture("sets/t.png", new Rect(11, 9, 8, 6)));
  }

  @Test
  void aMissingTilesetBecomesAMissingImage() throws IOException {
    TiledMap map =
        TestMaps.read(folder, map(1, 1, "", "<tileset firstgid='1' source='gone.tsx'/>"));

    assertThat(map.tilesets().get(0).sheet()).isEqualTo("gone.tsx");
  }

  @Test
  void errorsNameThePlaceAndTheCause() throws IOException {
    assertThatThrownBy(() -> read(base64("", TILES).replace("''", "'zlib'")))
        .hasMessageContaining("map.tmx:5:")
        .hasMessageContaining("not valid zlib base64");
    assertThatThrownBy(() -> read(base64("zstd", TILES))).hasMessageContaining("with zlib or gzip");
    assertRefused(map(1, 1, "", "<tileset source='map.tmx'/>"), "must be one <tileset>");
  }

  @Test
  void refusesMapsBeyondTheLimits() throws IOException {
    int[] many = new int[1500 * 1500];
    Arrays.fill(many, 1);
    String packed = base64("zlib", many);

    assertRefused(map(1, 1, "", TILESET + layer(90_000, 90_000, "", csv("1"))), "33554432 cells");
    assertRefused(map(1, 1, "", TILESET + layer(1500, 1500, "", packed)), "2097152 tiles");
    assertThat(read(packed).layers().get(0).cells().count()).isEqualTo(4);
  }

  @Test
  void whatTheEngineLoadsIsReadAndReported() throws IOException {
    assertRead(read(csv("1,2,3")), 3, "too few tiles");
    assertRead(read(csv("1,2,x,4")), 3, "no tile numbers");
    assertRead(TestMaps.read(folder, map(1, 1, "", layer(1, 1, "", csv("1")))), 0, "in no tileset");
    assertRead(
        TestMaps.read(
            folder, map(1, 1, "orientation='round'", TILESET + layer(1, 1, "", csv("1")))),
        1,
        "\"round\"");
  }

  private static void assertRead(TiledMap map, int tiles, String complaint) {
    assertThat(map.layers().get(0).cells().count()).isEqualTo(tiles);
    assertThat(map.misreadings()).singleElement().asString().contains(complaint);
  }

  @Test
  void survivesMutations() throws IOException {
    String collection =
        "<tileset firstgid='9'><tileoffset x='1' y='2'/>\n<tile id='0' x='1' y='1' width='4' height='4'><image source='b.png'/></tile></tileset>\n";
    String vertexZ = "<properties><property name='cc_vertexz' value='automatic'/></properties>\n";
    String chunk =
        "<data encoding='csv'><chunk x='-2' y='4' width='2' height='1'>9,1</chunk></data>";
    Path file = folder.resolve("map.tmx");
    for (String xml :
        List.of(
            map(
                2,
                2,
                "orientation='isometric'",
                TILESET + layer(2, 2, "x='1'", vertexZ + base64("zlib", TILES))),
            map(
                2,
                2,
                "orientation='hexagonal' hexsidelength='4' infinite='1'",
                TILESET
                    + collection
                    + "<group opacity='0.5'>"
                    + layer(2, 2, "", chunk)
                    + "</group>"))) {
      Mutations.ofText(Files.writeString(file, xml), 300, MapReaderTest::readAndPlace);
      Mutations.ofBytes(file, 150, MapReaderTest::readAndPlace);
    }
  }

  private static int readAndPlace(Path file) throws IOException {
    TiledMap map = TestMaps.read(file);
    return Arrays.stream(MapClass.values())
        .flatMap(mapClass -> TestMaps.plan(map, mapClass).layers().stream())
        .flatMap(layer -> layer.runs(LayerPlan.EVERYWHERE).stream())
        .mapToInt(run -> run.vertices(0).size())
        .sum();
  }

  @Test
  void readsEveryRealMap() throws IOException {
    for (Path file : Conformance.files("real", ".tmx")) {
      assertThat(TestMaps.read(file).layers())
          .as(file.toString())
          .anyMatch(layer -> layer.cells().count() > 0);
    }
  }
}
