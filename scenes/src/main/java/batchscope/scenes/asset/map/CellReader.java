package batchscope.scenes.asset.map;

import batchscope.scenes.asset.map.TileLayer.Encoding;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Numbers;
import batchscope.scenes.file.XmlElement;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the {@code <data>} of one map's layers, and holds them together to the limits. */
final class CellReader {
  static final int MAX_CELLS = 1 << 25;
  static final int MAX_TILES = 1 << 21;

  private long cellsSoFar;
  private long tilesSoFar;

  static Encoding encoding(XmlElement data) throws BadFileException {
    String encoding = data.string("encoding", "");
    String compression = data.string("compression", "");
    if (!List.of("", "zlib", "gzip").contains(compression)) {
      throw data.error(
          "neither the engine nor Batchscope reads \""
              + compression
              + "\" compression; save the map with zlib or gzip");
    }
    return switch (encoding) {
      case "" -> Encoding.XML;
      case "csv" -> Encoding.CSV;
      case "base64" -> compression.isEmpty() ? Encoding.BASE64 : Encoding.COMPRESSED;
      default -> throw data.error("the encoding must be csv or base64, not \"" + encoding + "\"");
    };
  }

  LayerCells read(XmlElement data, int columns, int rows) throws BadFileException {
    LayerCells cells = new LayerCells();
    List<XmlElement> chunks = data.children("chunk");
    for (XmlElement chunk : chunks) {
      int width = MapAttributes.cells(chunk, "width");
      int[] tiles = decode(data, chunk, width, MapAttributes.cells(chunk, "height"));
      add(
          tiles,
          MapAttributes.coordinate(chunk, "x"),
          MapAttributes.coordinate(chunk, "y"),
          width,
          cells);
    }
    // An empty layer of an infinite map has neither chunks nor tiles.
    if (chunks.isEmpty() && !(data.text().isEmpty() && data.children().isEmpty())) {
      add(decode(data, data, columns, rows), 0, 0, columns, cells);
    }
    return cells;
  }

  private static void add(int[] tiles, int column, int row, int width, LayerCells cells) {
    for (int i = 0; i < tiles.length; i++) {
      cells.add(column + i % width, row + i / width, tiles[i]);
    }
  }

  private int[] decode(XmlElement data, XmlElement holder, int columns, int rows)
      throws BadFileException {
    cellsSoFar += (long) columns * rows;
    if (cellsSoFar > MAX_CELLS) {
      throw holder.error("the layers have more than the limit of " + MAX_CELLS + " cells in all");
    }
    int[] tiles = new int[columns * rows];
    int found =
        switch (encoding(data)) {
          case XML -> readElements(holder, tiles);
          case CSV -> readCsv(holder, tiles);
          case BASE64, COMPRESSED -> readBase64(holder, data.string("compression", ""), tiles);
        };
    boolean padsItself = encoding(data) == Encoding.XML;
    if (found > tiles.length || (found < tiles.length && !padsItself)) {
      String complaint =
          found > tiles.length
              ? "has more tiles than its %sx%s cells, and the rest are left out"
              : "has too few tiles for its %sx%s cells, so the engine fills them with garbage";
      holder.noteOddity("the text", complaint.formatted(columns, rows));
    }
    for (int tile : tiles) {
      tilesSoFar += tile == 0 ? 0 : 1;
    }
    if (tilesSoFar > MAX_TILES) {
      throw holder.error("the layers have more than the limit of " + MAX_TILES + " tiles in all");
    }
    return tiles;
  }

  private static int readElements(XmlElement holder, int[] tiles) {
    List<XmlElement> elements = holder.children("tile");
    for (int i = 0; i < Math.min(tiles.length, elements.size()); i++) {
      tiles[i] = tile(elements.get(i), elements.get(i).string("gid", "0"));
    }
    return elements.size();
  }

  private static int readCsv(XmlElement holder, int[] tiles) {
    StringTokenizer numbers = new StringTokenizer(holder.text(), ", \t\r\n");
    int found = numbers.countTokens();
    for (int i = 0; i < Math.min(tiles.length, found); i++) {
      tiles[i] = tile(holder, numbers.nextToken());
    }
    return found;
  }

  /** The flip flags make a tile too large for a signed number, though some tools write one. */
  private static int tile(XmlElement holder, String text) {
    try {
      return text.startsWith("-") ? Integer.parseInt(text) : Integer.parseUnsignedInt(text);
    } catch (NumberFormatException e) {
      holder.noteOddity("the text", "has words that are no tile numbers");
      return (int) (long) Numbers.leading(text);
    }
  }

  /** Unpacks no further than one tile beyond what the layer holds, whatever the data claims. */
  private static int readBase64(XmlElement holder, String compression, int[] tiles)
      throws BadFileException {
    try (InputStream in = unpacking(Base64.getMimeDecoder().decode(holder.text()), compression)) {
      byte[] bytes = in.readNBytes(4 * (tiles.length + 1));
      int found = bytes.length / 4;
      ByteBuffer.wrap(bytes)
          .order(ByteOrder.LITTLE_ENDIAN)
          .asIntBuffer()
          .get(tiles, 0, Math.min(found, tiles.length));
      return found;
    } catch (IOException | IllegalArgumentException e) {
      throw holder.error("the tile data is not valid " + (compression + " base64").strip());
    }
  }

  /** As in the engine, the data's own header decides between zlib and gzip. */
  private static InputStream unpacking(byte[] bytes, String compression) throws IOException {
    InputStream in = new ByteArrayInputStream(bytes);
    if (compression.isEmpty()) {
      return in;
    }
    return bytes.length > 0 && bytes[0] == 0x1f
        ? new GZIPInputStream(in)
        : new InflaterInputStream(in);
  }
}
