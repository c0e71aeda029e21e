package batchscope.scenes.asset.map;

import batchscope.scenes.asset.map.MapGrid.Orientation;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places the tiles of one layer, and sorts them into draws. */
public final class LayerPlan {
  /** A view that holds any layer. */
  public static final Rect EVERYWHERE = new Rect(-0x1p40f, -0x1p40f, 0x1p41f, 0x1p41f);

  private record Draw(String image, int globalZ) {}

  private final TiledMap map;
  private final TileLayer layer;
  private final int index;
  private final LayerCells cells;
  private final MapClass mapClass;
  private final boolean asTiled;
  private final MapGrid grid;
  private final Function<String, Vec2> imageSize;
  private final Map<Integer, Tileset.Picture> pictures = new HashMap<>();

  LayerPlan(
      TiledMap map,
      TileLayer layer,
      int index,
      MapClass mapClass,
      boolean asTiled,
      Function<String, Vec2> imageSize) {
    this.map = map;
    this.layer = layer;
    this.index = index;
    this.mapClass = mapClass;
    this.asTiled = asTiled;
    this.imageSize = imageSize;
    cells = layer.cells();
    grid =
        asTiled ? map.grid().roundedAsInTiled() : map.grid().resized(layer.columns(), layer.rows());
    for (int cell = 0; cell < cells.count(); cell++) {
      pictures.computeIfAbsent(cells.gid(cell), gid -> map.tilesetOf(gid).picture(gid, imageSize));
    }
  }

  public String name() {
    return layer.name();
  }

  /** The layer's place among the visible ones, which the engine makes its local Z. */
  public int index() {
    return index;
  }

  /** The images that its tiles come from. */
  public List<String> images() {
    return pictures.values().stream().map(Tileset.Picture::image).distinct().toList();
  }

  /** Where the layer's own space lies in the map's. */
  public Vec2 position() {
    Vec2 origin = layer.origin();
    float x = origin.x() * grid.cellWidth();
    float y = 0 - origin.y() * grid.cellHeight();
    if (grid.orientation() == Orientation.ISOMETRIC) {
      x = (origin.x() - origin.y()) * grid.cellWidth() / 2;
      y = 0 - (origin.x() + origin.y()) * grid.cellHeight() / 2;
    }
    Vec2 offset = asTiled ? layer.shown().offset() : Vec2.ZERO;
    return new Vec2(x + offset.x(), y - offset.y());
  }

  /** The layer's opacity, from 0 to 255. Only the classic map class uses it. */
  public int opacity() {
    return mapClass == MapClass.CLASSIC ? (int) (255 * layer.own().opacity()) : 255;
  }

  /** The alpha at or below which fragments are dropped, or null if there is no such test. */
  public @Nullable Float alphaThreshold() {
    return layer.vertexZ().automatic() && !asTiled ? layer.vertexZ().alphaThreshold() : null;
  }

  /** One run for each draw. {@code view} is the window in the layer's space. */
  public List<TileRun> runs(Rect view) {
    Map<Draw, TileRun> runs = new LinkedHashMap<>();
    inDrawingOrder(IntStream.range(0, cells.count()).filter(keptIn(view)))
        .forEachOrdered(cell -> add(cell, runs));
    return runs.values().stream().sorted(Comparator.comparingInt(TileRun::globalZ)).toList();
  }

  /** How many of the tiles that show in {@code view} are culled by looking at {@code wrongView}. */
  public int tilesLost(Rect view, Rect wrongView) {
    IntPredicate kept = keptIn(wrongView);
    return (int)
        IntStream.range(0, cells.count())
            .filter(cell -> !kept.test(cell) && overlaps(cell, view))
            .count();
  }

  private IntPredicate keptIn(Rect view) {
    if (mapClass == MapClass.CLASSIC) {
      return cell -> true;
    }
    if (asTiled) {
      return cell -> overlaps(cell, view);
    }
    Tileset tileset = map.tilesetOf(cells.gid(0));
    CellRange kept =
        CellRange.keptByEngine(grid, view, Math.max(tileset.tileWidth(), tileset.tileHeight()));
    return cell -> kept.contains(cells.column(cell), cells.row(cell));
  }

  private IntStream inDrawingOrder(IntStream kept) {
    boolean orthogonal = grid.orientation() == Orientation.ORTHOGONAL;
    if (!asTiled && !grid.interlocks()) {
      return kept;
    }
    int across = orthogonal && map.drawsLeftwards() ? -1 : 1;
    int down = orthogonal && map.drawsUpwards() ? 1 : -1;
    Comparator<Integer> order =
        Comparator.<Integer>comparingDouble(
                cell -> down * grid.bottom(cells.column(cell), cells.row(cell)))
            .thenComparingInt(cell -> across * cells.column(cell));
    return kept.boxed().sorted(order).mapToInt(cell -> cell);
  }

  private void add(int cell, Map<Draw, TileRun> runs) {
    Tileset.Picture picture = picture(cell);
    if (picture != null) {
      int z = vertexZ(cell);
      runs.computeIfAbsent(
              new Draw(picture.image(), mapClass == MapClass.EXPERIMENTAL ? z : 0),
              draw -> new TileRun(draw.image(), imageSize.apply(draw.image()), draw.globalZ()))
          .add(picture.source(), box(cell, picture.source()), z, turn(cell));
    }
  }

  private boolean overlaps(int cell, Rect view) {
    Tileset.Picture picture = picture(cell);
    if (picture == null) {
      return false;
    }
    Rect box = box(cell, picture.source());
    return box.x() < view.x() + view.width()
        && box.x() + box.width() > view.x()
        && box.y() < view.y() + view.height()
        && box.y() + box.height() > view.y();
  }

  private Tileset.@Nullable Picture picture(int cell) {
    return pictures.get(cells.gid(cell));
  }

  /** A tile stands on the bottom-left corner of its cell, whatever its size. */
  private Rect box(int cell, Rect source) {
    float x = grid.left(cells.column(cell), cells.row(cell));
    float y = grid.bottom(cells.column(cell), cells.row(cell));
    if (asTiled || grid.orientation() == Orientation.HEXAGONAL) {
      Vec2 offset = map.tilesetOf(cells.gid(cell)).offset();
      x += offset.x();
      y -= offset.y();
    } else if (grid.orientation() == Orientation.ISOMETRIC) {
      // The engine hangs the diamond from the middle of the top edge, even if it is not square.
      x += (grid.columns() - grid.rows()) * (grid.cellWidth() / 2f);
      y -= (grid.columns() - grid.rows()) * (grid.cellHeight() / 2f);
    }
    return swapsAxes(cell)
        ? new Rect(x, y, source.height(), source.width())
        : new Rect(x, y, source.width(), source.height());
  }

  private boolean swapsAxes(int cell) {
    return cells.has(cell, LayerCells.FLIPPED_DIAGONALLY)
        && grid.orientation() != Orientation.HEXAGONAL;
  }

  private TileRun.Turn turn(int cell) {
    int degrees = 0;
    if (grid.orientation() == Orientation.HEXAGONAL) {
      degrees += cells.has(cell, LayerCells.FLIPPED_DIAGONALLY) ? 60 : 0;
      degrees += cells.has(cell, LayerCells.TURNED_120) ? 120 : 0;
    }
    return new TileRun.Turn(
        swapsAxes(cell),
        cells.has(cell, LayerCells.FLIPPED_X),
        cells.has(cell, LayerCells.FLIPPED_Y),
        degrees);
  }

  private int vertexZ(int cell) {
    if (asTiled) {
      return 0;
    }
    if (!layer.vertexZ().automatic()) {
      return layer.vertexZ().fixed();
    }
    int rowsBehind = cells.row(cell) - grid.rows();
    return grid.orientation() == Orientation.ISOMETRIC
        ? rowsBehind + cells.column(cell) - grid.columns()
        : rowsBehind;
  }
}
