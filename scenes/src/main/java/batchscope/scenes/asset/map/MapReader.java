package batchscope.scenes.asset.map;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.map.MapGrid.Orientation;
import batchscope.scenes.asset.map.TileLayer.Look;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's {@code .tmx} maps and the {@code .tsx} tilesets that they refer to. */
public final class MapReader {
  /** Finds the tilesets that a map refers to. */
  @FunctionalInterface
  public interface Resolver {
    /** The file that a reference from the resource folder means, or null if there is none. */
    @Nullable AssetFile find(String reference);
  }

  private final CellReader cellReader = new CellReader();
  private final List<Tileset> tilesets = new ArrayList<>();
  private final List<TileLayer> layers = new ArrayList<>();

  private final MapGrid grid;

  private MapReader(MapGrid grid) {
    this.grid = grid;
  }

  public static TiledMap read(AssetFile file, Resolver resolver) throws BadFileException {
    byte[] bytes = Limits.read(file.path());
    XmlElement map = Xml.parse(file.path(), bytes);
    if (!map.name().equals("map")) {
      throw map.error("a Tiled map begins with <map>, not <" + map.name() + ">");
    }
    MapReader reader = new MapReader(grid(map));
    for (XmlElement tileset : map.children("tileset")) {
      reader.tilesets.add(TilesetReader.read(file, tileset, reader.grid, resolver));
    }
    reader.tilesets.sort(Comparator.comparingInt(Tileset::firstGid));
    reader.readLayers(map, Look.PLAIN);
    boolean infinite = map.integer("infinite", 0) != 0;
    String order = map.string("renderorder", "right-down");
    return new TiledMap(
        infinite ? reader.fitGridToTiles() : reader.grid,
        infinite,
        map.has("staggerindex"),
        order.startsWith("left"),
        order.endsWith("up"),
        List.copyOf(reader.tilesets),
        List.copyOf(reader.layers),
        MapRepair.misreadings(file, bytes, map, resolver));
  }

  private static MapGrid grid(XmlElement map) throws BadFileException {
    String name = map.string("orientation", "orthogonal");
    Orientation orientation =
        switch (name) {
          case "orthogonal" -> Orientation.ORTHOGONAL;
          case "isometric" -> Orientation.ISOMETRIC;
          case "staggered" -> Orientation.STAGGERED;
          case "hexagonal" -> Orientation.HEXAGONAL;
          default -> {
            map.noteOddity("orientation", "is \"" + name + "\", so the map is taken as orthogonal");
            yield Orientation.ORTHOGONAL;
          }
        };
    return new MapGrid(
        orientation,
        MapAttributes.cells(map, "width"),
        MapAttributes.cells(map, "height"),
        MapAttributes.pixels(map, "tilewidth", 1),
        MapAttributes.pixels(map, "tileheight", 1),
        map.string("staggeraxis", "y").equals("x"),
        !map.string("staggerindex", "odd").equals("even"),
        orientation == Orientation.HEXAGONAL ? MapAttributes.pixels(map, "hexsidelength", 0) : 0);
  }

  private void readLayers(XmlElement group, Look groupLook) throws BadFileException {
    for (XmlElement child : group.children()) {
      switch (child.name()) {
        case "layer" -> layers.add(layer(child, groupLook));
        case "group" -> readLayers(child, look(child).within(groupLook));
        default -> {}
      }
    }
  }

  private TileLayer layer(XmlElement layer, Look groupLook) throws BadFileException {
    String name = layer.string("name", "");
    XmlElement data = layer.child("data");
    if (data == null) {
      throw layer.error("the layer \"" + name + "\" has no <data>");
    }
    int columns = MapAttributes.cells(layer, "width");
    int rows = MapAttributes.cells(layer, "height");
    LayerCells cells = cellReader.read(data, columns, rows);
    if (cells.removeBelow(tilesets.isEmpty() ? Integer.MAX_VALUE : tilesets.get(0).firstGid())) {
      data.noteOddity("the text", "has tiles that are in no tileset, which are left out");
    }
    Look own = look(layer);
    return new TileLayer(
        name,
        columns,
        rows,
        new Vec2(layer.number("x", 0), layer.number("y", 0)),
        own,
        own.within(groupLook),
        vertexZ(layer),
        cells);
  }

  private static Look look(XmlElement layer) {
    String visible = layer.string("visible", "1");
    return new Look(
        !visible.equals("0") && !visible.equals("false"),
        Math.max(0, Math.min(1, layer.number("opacity", 1))),
        new Vec2(layer.number("offsetx", 0), layer.number("offsety", 0)));
  }

  private static TileLayer.VertexZ vertexZ(XmlElement layer) {
    boolean automatic = false;
    int fixed = 0;
    float alphaThreshold = 0;
    for (XmlElement properties : layer.children("properties")) {
      for (XmlElement property : properties.children("property")) {
        String name = property.string("name", "");
        String value = property.string("value", "");
        if (name.equals("cc_vertexz") && !value.isEmpty()) {
          automatic = value.equals("automatic");
          fixed = automatic ? 0 : property.integer("value", 0);
        } else if (name.equals("cc_alpha_func") && !value.isEmpty()) {
          alphaThreshold = property.number("value", 0);
        }
      }
    }
    return new TileLayer.VertexZ(automatic, fixed, alphaThreshold);
  }

  private MapGrid fitGridToTiles() {
    IntSummaryStatistics columns = new IntSummaryStatistics();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    for (TileLayer layer : layers) {
      for (int cell = 0; cell < layer.cells().count(); cell++) {
        columns.accept(layer.cells().column(cell));
        rows.accept(layer.cells().row(cell));
      }
    }
    if (columns.getCount() == 0) {
      return grid;
    }
    // An odd step along the stagger axis would swap the shifted rows with the others.
    int firstColumn = columns.getMin() & (grid.interlocks() && grid.staggersColumns() ? ~1 : ~0);
    int firstRow = rows.getMin() & (grid.interlocks() && !grid.staggersColumns() ? ~1 : ~0);
    layers.forEach(layer -> layer.cells().shift(-firstColumn, -firstRow));
    return grid.resized(columns.getMax() - firstColumn + 1, rows.getMax() - firstRow + 1);
  }
}
