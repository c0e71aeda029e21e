package batchscope.scenes.asset.map;

import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.value.Vec2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Writes maps with cells of 20 by 10 pixels, whose images are all 40 by 20. */
public final class TestMaps {
  public static final String TILESET = tileset(1, "a");

  private TestMaps() {}

  public static String tileset(int firstGid, String name) {
    return "<tileset firstgid='%s' name='%s' tilewidth='20' tileheight='10'>\n<image source='%s.png'/></tileset>\n"
        .formatted(firstGid, name, name);
  }

  public static String map(int columns, int rows, String attributes, String content) {
    return "<map width='%s' height='%s' tilewidth='20' tileheight='10' %s>\n%s</map>"
        .formatted(columns, rows, attributes, content);
  }

  public static String layer(int columns, int rows, String attributes, String content) {
    return "<layer name='ground' width='%s' height='%s' %s>\n%s</layer>\n"
        .formatted(columns, rows, attributes, content);
  }

  public static String csv(String tiles) {
    return "<data encoding='csv'>\n" + tiles + "\n</data>";
  }

  /** A map with one layer, every cell of which holds the first tile. */
  public static String filled(int columns, int rows, String attributes) {
    String tiles = csv("1,".repeat(columns * rows));
    return map(columns, rows, attributes, TILESET + layer(columns, rows, "", tiles));
  }

  static String base64(String compression, int... tiles) throws IOException {
    ByteBuffer raw = ByteBuffer.allocate(4 * tiles.length).order(ByteOrder.LITTLE_ENDIAN);
    raw.asIntBuffer().put(tiles);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(bytes);
          case "gzip" -> new GZIPOutputStream(bytes);
          default -> bytes;
        }) {
      out.write(raw.array());
    }
    return "<data encoding='base64' compression='%s'>\n%s\n</data>"
        .formatted(compression, Base64.getMimeEncoder().encodeToString(bytes.toByteArray()));
  }

  static TiledMap read(Path file) throws IOException {
    Assets assets = new Assets(file.getParent());
    return MapReader.read(
        new AssetFile(file.getFileName().toString(), file),
        name -> assets.find(name, ProblemReporter.SILENT));
  }

  static TiledMap read(Path folder, String xml) throws IOException {
    return read(Files.writeString(folder.resolve("map.tmx"), xml));
  }

  static MapPlan plan(TiledMap map, MapClass mapClass) {
    return MapPlan.of(map, mapClass, image -> new Vec2(40, 20));
  }

  /** Where the top-left corner of each tile's picture is, as "x,y". */
  static List<String> topLefts(TileRun run) {
    return IntStream.range(0, run.vertices(0).size() / 4)
        .mapToObj(tile -> corner(run, 4 * tile))
        .toList();
  }

  static String corner(TileRun run, int vertex) {
    Vertex at = run.vertices(0).get(vertex);
    return Math.round(at.x()) + "," + Math.round(at.y());
  }
}
