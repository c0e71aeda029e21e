package batchscope.scenes.asset.map;

import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tiles from {@code firstGid} on: cut from one {@code sheet}, or a collection of {@code loose}
 * images.
 *
 * @param sheet like every image here, a reference from the resource folder
 * @param offset how far Tiled shifts each tile, y down
 * @param colorKeyed whether the file names a colour of the sheet as transparent
 */
public record Tileset(
    String name,
    int firstGid,
    int tileWidth,
    int tileHeight,
    int margin,
    int spacing,
    Vec2 offset,
    @Nullable String sheet,
    boolean colorKeyed,
    Map<Integer, Picture> loose) {

  /** Part of an image. An empty {@code source} stands for all of it. */
  public record Picture(String image, Rect source) {}

  /** Null for a tile that a collection does not have. */
  @Nullable Picture picture(int gid, Function<String, Vec2> imageSize) {
    int id = gid - firstGid;
    if (sheet == null) {
      Picture picture = loose.get(id);
      if (picture == null || !picture.source().isEmpty()) {
        return picture;
      }
      Vec2 size = imageSize.apply(picture.image());
      return new Picture(picture.image(), new Rect(0, 0, size.x(), size.y()));
    }
    float width = imageSize.apply(sheet).x();
    int columns = Math.max(1, (int) ((width - margin + spacing) / (tileWidth + spacing)));
    int row = id / columns;
    float x = margin + (float) (id % columns) * (tileWidth + spacing);
    float y = margin + (float) row * (tileHeight + spacing);
    return new Picture(sheet, new Rect(x, y, tileWidth, tileHeight));
  }
}
