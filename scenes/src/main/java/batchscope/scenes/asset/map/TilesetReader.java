package batchscope.scenes.asset.map;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.HashMap;
import java.util.Map;

/** Reads a {@code <tileset>}, written out in the map or kept in a {@code .tsx} file. */
final class TilesetReader {
  private TilesetReader() {}

  static Tileset read(AssetFile map, XmlElement element, MapGrid grid, MapReader.Resolver resolver)
      throws BadFileException {
    int firstGid = Math.max(0, element.integer("firstgid", 1));
    String source = element.string("source", "");
    if (source.isEmpty()) {
      return content(map, element, firstGid);
    }
    AssetFile file = resolver.find(map.sibling(source));
    if (file == null) {
      // As its own sheet, the absent file is reported and shown like any other missing image.
      return new Tileset(
          source,
          firstGid,
          grid.cellWidth(),
          grid.cellHeight(),
          0,
          0,
          Vec2.ZERO,
          map.sibling(source),
          false,
          Map.of());
    }
    try {
      XmlElement root = Xml.read(file.path());
      if (!root.name().equals("tileset") || root.has("source")) {
        throw root.error("a .tsx file must be one <tileset> that refers to no other");
      }
      return content(file, root, firstGid);
    } catch (BadFileException e) {
      throw element.error("the tileset " + source + " cannot be read: " + e.reason());
    }
  }

  private static Tileset content(AssetFile file, XmlElement tileset, int firstGid)
      throws BadFileException {
    Map<Integer, Tileset.Picture> loose = new HashMap<>();
    for (XmlElement tile : tileset.children("tile")) {
      XmlElement image = tile.child("image");
      if (image != null) {
        Rect source =
            new Rect(
                MapAttributes.pixels(tile, "x", 0),
                MapAttributes.pixels(tile, "y", 0),
                MapAttributes.pixels(tile, "width", 0),
                MapAttributes.pixels(tile, "height", 0));
        String path = file.sibling(image.requiredString("source"));
        loose.put(tile.integer("id", 0), new Tileset.Picture(path, source));
      }
    }
    XmlElement sheet = tileset.child("image");
    XmlElement offset = tileset.child("tileoffset");
    int leastSide = sheet == null ? 0 : 1;
    return new Tileset(
        tileset.string("name", ""),
        firstGid,
        MapAttributes.pixels(tileset, "tilewidth", leastSide),
        MapAttributes.pixels(tileset, "tileheight", leastSide),
        MapAttributes.pixels(tileset, "margin", 0),
        MapAttributes.pixels(tileset, "spacing", 0),
        offset == null ? Vec2.ZERO : new Vec2(offset.number("x", 0), offset.number("y", 0)),
        sheet == null ? null : file.sibling(sheet.requiredString("source")),
        sheet != null && sheet.has("trans"),
        Map.copyOf(loose));
  }
}
