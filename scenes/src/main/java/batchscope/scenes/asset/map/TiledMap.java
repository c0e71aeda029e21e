package batchscope.scenes.asset.map;

import batchscope.scenes.file.Misreading;
import java.util.List;

/**
 * A {@code .tmx} file.
 *
 * @param grid for an infinite map, just large enough for its tiles, which are moved into it
 * @param staggerStated false if the file leaves the stagger index to the reader's default
 * @param tilesets in ascending order of their first tile
 * @param layers the tile layers of all groups, bottom first
 * @param misreadings what the engine gets wrong in how the map is spelled
 */
public record TiledMap(
    MapGrid grid,
    boolean infinite,
    boolean staggerStated,
    boolean drawsLeftwards,
    boolean drawsUpwards,
    List<Tileset> tilesets,
    List<TileLayer> layers,
    List<Misreading> misreadings) {

  /** The reader makes sure that every tile has one. */
  Tileset tilesetOf(int gid) {
    int index = tilesets.size() - 1;
    while (tilesets.get(index).firstGid() > gid) {
      index--;
    }
    return tilesets.get(index);
  }
}
