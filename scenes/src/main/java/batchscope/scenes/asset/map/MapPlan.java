package batchscope.scenes.asset.map;

import batchscope.scenes.asset.map.MapGrid.Orientation;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * How a map is drawn: as the engine does it or, if that would misplace or lose tiles, as Tiled
 * does.
 *
 * @param size the map node's content size
 * @param layers those that are visible and have tiles
 */
public record MapPlan(
    Vec2 size, boolean asTiled, List<LayerPlan> layers, List<MapProblem> findings) {

  /** {@code imageSize} gives the true size of an image, which the file may misstate or omit. */
  public static MapPlan of(TiledMap map, MapClass mapClass, Function<String, Vec2> imageSize) {
    List<MapProblem> findings = EngineMapChecks.check(map, mapClass);
    boolean asTiled = findings.stream().anyMatch(MapProblem::misdrawn);
    List<LayerPlan> layers = new ArrayList<>();
    Vec2 size = asTiled ? map.grid().roundedAsInTiled().size() : Vec2.ZERO;
    int index = -1;
    for (TileLayer layer : map.layers()) {
      index += layer.own().visible() ? 1 : 0;
      if ((asTiled ? layer.shown() : layer.own()).visible() && layer.cells().count() > 0) {
        layers.add(new LayerPlan(map, layer, index, mapClass, asTiled, imageSize));
        if (!asTiled) {
          Vec2 own = engineSize(map.grid().resized(layer.columns(), layer.rows()));
          size = new Vec2(Math.max(size.x(), own.x()), Math.max(size.y(), own.y()));
        }
      }
    }
    return new MapPlan(size, asTiled, List.copyOf(layers), findings);
  }

  private static Vec2 engineSize(MapGrid grid) {
    Vec2 nominal = grid.nominalSize();
    if (grid.orientation() != Orientation.HEXAGONAL) {
      return nominal;
    }
    return grid.staggersColumns()
        ? new Vec2(
            span(grid.columns(), grid.cellWidth(), grid), nominal.y() + grid.cellHeight() / 2f)
        : new Vec2(nominal.x() + grid.cellWidth() / 2f, span(grid.rows(), grid.cellHeight(), grid));
  }

  /** The engine measures interlocking hexagons in pairs. */
  private static float span(int cells, int side, MapGrid grid) {
    int pairs = cells / 2;
    return (float) pairs * (side + grid.hexSide()) + (cells % 2) * side;
  }
}
