package batchscope.scenes.asset.map;

import static batchscope.scenes.asset.map.LayerPlan.EVERYWHERE;
import static batchscope.scenes.asset.map.MapClass.CLASSIC;
import static batchscope.scenes.asset.map.MapClass.EXPERIMENTAL;
import static batchscope.scenes.asset.map.TestMaps.TILESET;
import static batchscope.scenes.asset.map.TestMaps.csv;
import static batchscope.scenes.asset.map.TestMaps.filled;
import static batchscope.scenes.asset.map.TestMaps.layer;
import static batchscope.scenes.asset.map.TestMaps.map;
import static batchscope.scenes.asset.map.TestMaps.topLefts;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapPlanTest {
  @TempDir Path folder;

  private MapPlan plan(String xml, MapClass mapClass) throws IOException {
    return TestMaps.plan(TestMaps.read(folder, xml), mapClass);
  }

  private static List<TileRun> runs(MapPlan plan) {
    return plan.layers().get(0).runs(EVERYWHERE);
  }

  /** The corners follow from the rules of Tiled, and are listed in Tiled's drawing order. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          orientation='staggered' staggeraxis='y' staggerindex='odd'                    | 50 | 15 | 0,15 20,15 10,10 30,10
          orientation='staggered' staggeraxis='y' staggerindex='even'                   | 50 | 15 | 10,15 30,15 0,10 20,10
          orientation='staggered' staggeraxis='x' staggerindex='odd'                    | 30 | 25 | 0,25 10,20 0,15 10,10
          orientation='hexagonal' staggeraxis='y' staggerindex='odd' hexsidelength='4'  | 50 | 17 | 0,17 20,17 10,10 30,10
          orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='8' | 34 | 25 | 14,25 0,20 14,15 0,10
          infinite='1' orientation='isometric'                                          | 40 | 20 | 10,20 0,15 20,15 10,10
          infinite='1' renderorder='left-up'                                            | 40 | 20 | 20,10 0,10 20,20 0,20
          """)
  void placesAsTiledWhatTheEngineMisplaces(String attributes, int width, int height, String corners)
      throws IOException {
    MapPlan plan = plan(filled(2, 2, attributes), EXPERIMENTAL);

    assertThat(plan.asTiled()).isTrue();
    assertThat(plan.size()).isEqualTo(new Vec2(width, height));
    assertThat(topLefts(runs(plan).get(0))).containsExactly(corners.split(" ", -1));
  }

  @Test
  void tiledRoundsHexagonsOfOddWidthDown() throws IOException {
    String xml = filled(2, 2, "orientation='hexagonal'").replaceFirst("'20'", "'21'");

    assertThat(topLefts(runs(plan(xml, EXPERIMENTAL)).get(0)))
        .containsExactly("0,15", "20,15", "10,10", "30,10");
  }

  @Test
  void theClassicClassPlacesTheUsualHexagonsItself() throws IOException {
    String usual = filled(2, 2, "orientation='hexagonal' staggerindex='odd' hexsidelength='4'");

    assertThat(plan(usual, CLASSIC).findings()).isEmpty();
    assertThat(topLefts(runs(plan(usual, CLASSIC)).get(0)))
        .containsExactly("0,17", "20,17", "10,10", "30,10");
    assertThat(plan(filled(2, 2, "orientation='staggered' staggeraxis='x'"), CLASSIC).asTiled())
        .isTrue();
  }

  @Test
  void anInfiniteMapKeepsItsChunksApartAndItsOddRowsOdd() throws IOException {
    String chunks =
        """
        <data encoding='csv'><chunk x='-2' y='-1' width='1' height='1'>1</chunk>
        <chunk x='0' y='0' width='2' height='1'>0,1</chunk></data>""";
    MapPlan plan =
        plan(
            map(9, 9, "infinite='1' orientation='staggered'", TILESET + layer(9, 9, "", chunks)),
            CLASSIC);

    assertThat(topLefts(runs(plan).get(0))).containsExactly("10,15", "60,10");
  }

  @Test
  void aLayerOfTooManyTilesKeepsItsLastOnes() throws IOException {
    MapPlan plan = plan(filled(129, 128, ""), EXPERIMENTAL);

    assertThat(plan(filled(128, 128, ""), EXPERIMENTAL).findings()).isEmpty();
    assertThat(plan.findings()).singleElement().matches(MapProblem::misdrawn);
    assertThat(topLefts(plan.layers().get(0).runs(new Rect(2540, 0, 40, 10)).get(0)))
        .containsExactly("2540,10", "2560,10");
  }

  @Test
  void aLayerOfTwoTilesetsTakesADrawForEach() throws IOException {
    String tilesets = TILESET + TestMaps.tileset(5, "b");
    MapPlan plan = plan(map(3, 1, "", tilesets + layer(3, 1, "", csv("1,8,2"))), EXPERIMENTAL);
    List<TileRun> runs = runs(plan);

    assertThat(plan.asTiled()).isTrue();
    assertThat(runs)
        .extracting(run -> run.image() + " " + topLefts(run).size())
        .containsExactly("a.png 2", "b.png 1");
    assertThat(runs.get(1).vertices(0).get(0)).isEqualTo(new Vertex(20, 10, 0, 0, 0.5f, 0.5f));
  }

  /** The corners are the picture's top-left, bottom-left, top-right and bottom-right. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          orthogonal | 80000001 | 20,10 20,0 0,10 0,0
          orthogonal | 40000001 | 0,0 0,10 20,0 20,10
          orthogonal | a0000001 | 10,20 0,20 10,0 0,0
          hexagonal  | 20000001 | 9,16 1,11 19,-1 11,-6
          hexagonal  | 30000001 | 20,0 20,10 0,0 0,10
          """)
  void flipsAndTurnsTiles(String orientation, String tile, String corners) throws IOException {
    String layer = layer(1, 1, "", csv(String.valueOf(Long.parseLong(tile, 16))));
    TileRun run =
        runs(plan(map(1, 1, "orientation='" + orientation + "'", TILESET + layer), CLASSIC)).get(0);

    assertThat(IntStream.range(0, 4).mapToObj(vertex -> TestMaps.corner(run, vertex)))
        .containsExactly(corners.split(" ", -1));
  }

  @Test
  void automaticVertexZSplitsOnlyAnExperimentalLayer() throws IOException {
    String automatic = "<properties><property name='cc_vertexz' value='automatic'/></properties>";
    String xml = map(1, 3, "", TILESET + layer(1, 3, "", automatic + csv("1,0,1")));

    assertThat(runs(plan(xml, EXPERIMENTAL))).extracting(TileRun::globalZ).containsExactly(-3, -1);
    assertThat(runs(plan(xml, CLASSIC)))
        .singleElement()
        .satisfies(run -> assertThat(run.vertices(0)).extracting(Vertex::z).containsOnly(-3f, -1f));
  }

  @Test
  void onlyAnExperimentalLayerIsCulled() throws IOException {
    Rect view = new Rect(45, 0, 20, 10);
    LayerPlan culled = plan(filled(9, 1, ""), EXPERIMENTAL).layers().get(0);

    assertThat(topLefts(culled.runs(view).get(0))).containsExactly("40,10", "60,10");
    assertThat(culled.tilesLost(new Rect(45, 0, 60, 10), view)).isEqualTo(2);
    assertThat(plan(filled(9, 1, ""), CLASSIC).layers().get(0).runs(view).get(0).vertices(0))
        .hasSize(4 * 9);
  }

  @Test
  void followsTheEngineInWhatItIgnoresAndSaysSo() throws IOException {
    String keyed = TILESET.replace("<image", "<tileoffset x='3'/><image trans='ff00ff'");
    String xml = map(1, 1, "", keyed + layer(1, 1, "opacity='0.5'", csv("1")));
    MapPlan experimental = plan(xml, EXPERIMENTAL);
    MapPlan classic = plan(xml, CLASSIC);

    assertThat(experimental.findings()).hasSize(3).noneMatch(MapProblem::misdrawn);
    assertThat(experimental.layers().get(0).opacity()).isEqualTo(255);
    assertThat(topLefts(runs(experimental).get(0))).containsExactly("0,10");
    assertThat(classic.findings())
        .hasSize(2)
        .noneMatch(finding -> finding.cause().contains("opacity"));
    assertThat(classic.layers().get(0).opacity()).isEqualTo(127);
  }

  @Test
  void hiddenLayersNeitherDrawNorRaiseAnAlarm() throws IOException {
    String hidden = layer(2, 1, "visible='0' opacity='0.5'", csv("1,5"));
    MapPlan plan = plan(map(2, 1, "", TILESET + TestMaps.tileset(5, "b") + hidden), EXPERIMENTAL);

    assertThat(plan.layers()).isEmpty();
    assertThat(plan.findings()).isEmpty();
  }
}
