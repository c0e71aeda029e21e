package batchscope.scenes.asset.map;

import batchscope.scenes.asset.map.MapGrid.Orientation;
import batchscope.scenes.value.Vec2;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds what the engine gets wrong in a map, and what it leaves out. */
public final class EngineMapChecks {
  /** Both classes index a layer's vertices with 16 bits. */
  static final int TILES_A_LAYER = 16_384;

  private final TiledMap map;
  private final MapClass mapClass;
  private final Set<MapProblem> findings = new LinkedHashSet<>();

  private EngineMapChecks(TiledMap map, MapClass mapClass) {
    this.map = map;
    this.mapClass = mapClass;
  }

  public static List<MapProblem> check(TiledMap map, MapClass mapClass) {
    EngineMapChecks limits = new EngineMapChecks(map, mapClass);
    limits.checkMap();
    List<TileLayer> drawn =
        map.layers().stream()
            .filter(layer -> layer.own().visible() && layer.cells().count() > 0)
            .toList();
    drawn.forEach(limits::checkTiles);
    boolean drawnAsTiled = !limits.findings.isEmpty();
    drawn.forEach(layer -> limits.checkLook(layer, drawnAsTiled));
    return List.copyOf(limits.findings);
  }

  private void checkMap() {
    MapGrid grid = map.grid();
    if (map.infinite()) {
      misdrawn(
          "The engine cannot read the chunks of an infinite map.",
          "Switch off Infinite in Tiled's map properties.");
    }
    boolean classicPlacesIt =
        grid.orientation() == Orientation.HEXAGONAL
            ? map.staggerStated()
            : !grid.staggersColumns() && grid.staggersOdd();
    if (grid.interlocks() && mapClass == MapClass.EXPERIMENTAL) {
      misdrawn(
          "experimental::TMXTiledMap misplaces the tiles of hexagonal and staggered maps.",
          "Load the map with the classic TMXTiledMap.");
    } else if (grid.interlocks() && !classicPlacesIt) {
      misdrawn(
          "The engine staggers this map's cells differently from Tiled.",
          "Save it with stagger axis Y and stagger index Odd.");
    }
  }

  private void checkTiles(TileLayer layer) {
    LayerCells cells = layer.cells();
    if (cells.count() > TILES_A_LAYER) {
      misdrawn(
          "The layer \""
              + layer.name()
              + "\" has "
              + cells.count()
              + " tiles, and the engine loses those after the first "
              + TILES_A_LAYER
              + ".",
          "Split the layer or the map.");
    }
    List<Tileset> tilesets = tilesetsOf(layer);
    if (tilesets.size() > 1) {
      misdrawn(
          "The layer \""
              + layer.name()
              + "\" uses "
              + tilesets.size()
              + " tilesets, and the engine only the last, \""
              + tilesets.get(tilesets.size() - 1).name()
              + "\".",
          "Give each tileset a layer of its own, or merge the tilesets.");
    }
    for (Tileset tileset : tilesets) {
      if (tileset.sheet() == null) {
        misdrawn(
            "The tileset \""
                + tileset.name()
                + "\" is a collection of images, and the engine cuts every tile from the last one.",
            "Pack the tiles into one tileset image.");
      }
    }
    int turns = LayerCells.FLIPPED_DIAGONALLY | LayerCells.TURNED_120;
    if (map.grid().orientation() == Orientation.HEXAGONAL
        && IntStream.range(0, cells.count()).anyMatch(cell -> cells.has(cell, turns))) {
      misdrawn(
          "The engine cannot turn the hexagons of the layer \""
              + layer.name()
              + "\" in steps of 60 degrees.",
          "Add the turned tiles to the tileset.");
    }
  }

  private void checkLook(TileLayer layer, boolean drawnAsTiled) {
    String name = "\"" + layer.name() + "\"";
    if (layer.own().opacity() < 1 && mapClass == MapClass.EXPERIMENTAL) {
      ignored(
          "experimental::TMXTiledMap ignores the opacity of the layer " + name + ".",
          "Put the transparency into the tiles, or load the map with the classic TMXTiledMap.");
    }
    if (!layer.shown().visible() || layer.shown().opacity() != layer.own().opacity()) {
      ignored(
          "The engine ignores the visibility and opacity of the group around the layer "
              + name
              + ".",
          "Set them on the layer itself.");
    }
    if (!drawnAsTiled && !layer.shown().offset().equals(Vec2.ZERO)) {
      ignored(
          "The engine ignores the offset of the layer " + name + ".", "Move the layer in code.");
    }
    for (Tileset tileset : tilesetsOf(layer)) {
      checkTileset(tileset, drawnAsTiled);
    }
  }

  private void checkTileset(Tileset tileset, boolean drawnAsTiled) {
    MapGrid grid = map.grid();
    String name = "\"" + tileset.name() + "\"";
    if (tileset.colorKeyed()) {
      ignored(
          "The engine ignores the transparent colour of the tileset " + name + ".",
          "Give the image an alpha channel.");
    }
    if (drawnAsTiled) {
      return;
    }
    if (!tileset.offset().equals(Vec2.ZERO) && grid.orientation() != Orientation.HEXAGONAL) {
      ignored(
          "The engine ignores the drawing offset of the tileset " + name + ".",
          "Move its layers by that much in code.");
    }
    boolean overlapsWrongly =
        (map.drawsLeftwards() && tileset.tileWidth() > grid.cellWidth())
            || (map.drawsUpwards() && tileset.tileHeight() > grid.cellHeight());
    if (overlapsWrongly && grid.orientation() == Orientation.ORTHOGONAL) {
      ignored(
          "The engine ignores the render order, so the tiles of "
              + name
              + " overlap the other way.",
          "Set the render order to Right Down.");
    }
  }

  private List<Tileset> tilesetsOf(TileLayer layer) {
    Set<Tileset> used = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int cell = 0; cell < layer.cells().count(); cell++) {
      used.add(map.tilesetOf(layer.cells().gid(cell)));
    }
    return map.tilesets().stream().filter(used::contains).toList();
  }

  private void misdrawn(String cause, String remedy) {
    findings.add(new MapProblem(true, cause, remedy));
  }

  private void ignored(String cause, String remedy) {
    findings.add(new MapProblem(false, cause, remedy));
  }
}
