package batchscope.scenes.asset.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.map.TileLayer.Encoding;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Misreading;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds Tiled map markup that the engine misreads, and rewrites it in a form that it reads. */
public final class MapRepair {
  private static final String SAVE_AGAIN = "Save the map again in Tiled.";

  /**
   * White space alone before a comma or at the end of a line, or white space between two numbers.
   * The engine splits at commas and line breaks only, and takes what is empty as tile 0.
   */
  private static final Pattern CSV_SLIP =
      Pattern.compile("(?:^|[,\n])(?:[ \t]++\n|[ \t]*+,)|\\d[ \t]++\\d");

  private MapRepair() {}

  /** For a map whose values have been read. */
  static List<Misreading> misreadings(
      AssetFile file, byte[] bytes, XmlElement map, MapReader.Resolver resolver)
      throws BadFileException {
    Set<Misreading> found = new LinkedHashSet<>(Misreading.ofEncoding(bytes));
    map.oddities("")
        .forEach(odd -> found.add(new Misreading("is damaged: " + odd + ".", SAVE_AGAIN)));
    Encoding latest = Encoding.XML;
    for (XmlElement layer : named("layer", map)) {
      XmlElement data = requireNonNull(layer.child("data"));
      Encoding encoding = CellReader.encoding(data);
      if (encoding.compareTo(latest) < 0) {
        String cause =
            "has layers in several formats, and the engine decodes \"%s\" in that of an earlier layer.";
        found.add(new Misreading(cause.formatted(layer.string("name", "")), SAVE_AGAIN));
      } else {
        latest = encoding;
      }
      if (encoding == Encoding.CSV && CSV_SLIP.matcher(data.wholeText().stripTrailing()).find()) {
        String cause =
            "has stray white space or commas among the tiles of the layer \"%s\". The engine miscounts"
                + " there, so the tiles that follow shift.";
        found.add(new Misreading(cause.formatted(layer.string("name", "")), SAVE_AGAIN));
      }
    }
    for (XmlElement layer : named("imagelayer", map)) {
      if (layer.child("image") != null) {
        String cause =
            "has the image layer \"%s\". The engine never draws its picture, and takes that for a"
                + " tileset's image.";
        found.add(
            new Misreading(
                cause.formatted(layer.string("name", "")), "Remove the layer and use a sprite."));
      }
    }
    checkTilesets(file, map, resolver, found);
    return List.copyOf(found);
  }

  private static void checkTilesets(
      AssetFile file, XmlElement map, MapReader.Resolver resolver, Set<Misreading> found)
      throws BadFileException {
    String lastExternal = "";
    int lastFirstGid = 0;
    for (XmlElement tileset : map.children("tileset")) {
      String source = tileset.string("source", "");
      AssetFile external = source.isEmpty() ? null : resolver.find(file.sibling(source));
      XmlElement content = external == null ? tileset : Xml.read(external.path());
      Stream.concat(Stream.of(tileset), named("image", content).stream())
          .map(element -> element.string("source", ""))
          .filter(path -> path.contains("\\"))
          .forEach(path -> found.add(Misreading.ofBackslashes(path)));
      if (!source.isEmpty()) {
        lastExternal = source;
      } else if (!file.sibling(beside(lastExternal, "image")).equals(file.sibling("image"))) {
        String cause =
            "has the embedded tileset \"%s\" after %s. The engine seeks its image in the folder of that"
                + " file, and shows the wrong art or crashes.";
        found.add(
            new Misreading(
                cause.formatted(tileset.string("name", ""), new AssetPath(lastExternal).portable()),
                "Embed all tilesets, or none."));
      }
      if (tileset.integer("firstgid", 1) < lastFirstGid) {
        found.add(
            new Misreading(
                "does not list its tilesets in the order of their tiles, so the engine picks the wrong one.",
                SAVE_AGAIN));
      }
      lastFirstGid = tileset.integer("firstgid", 1);
    }
  }

  /** The path from the map to a file that its tileset file, if any, names. */
  private static String beside(String tilesetFile, String path) {
    return tilesetFile.isEmpty()
        ? AssetPath.slashed(path)
        : new AssetPath(tilesetFile).sibling(path).text();
  }

  /** The elements of a name, in groups and tiles too. */
  private static List<XmlElement> named(String name, XmlElement parent) {
    return parent.children().stream()
        .flatMap(
            child ->
                switch (child.name()) {
                  case "group", "tile" -> named(name, child).stream();
                  default -> Stream.of(child).filter(each -> each.name().equals(name));
                })
        .toList();
  }

  /**
   * The same finite map in UTF-8, with its tilesets embedded in order and its layers as plain CSV.
   * Image layers are emptied. Objects and other properties stay as they are.
   */
  public static byte[] plain(AssetFile file, MapReader.Resolver resolver) throws BadFileException {
    XmlElement source = Xml.read(file.path());
    XmlTag map = new XmlTag("map").setAll(source.attributes());
    List<XmlElement> tilesets = new ArrayList<>(source.children("tileset"));
    tilesets.sort(Comparator.comparingInt(tileset -> tileset.integer("firstgid", 1)));
    source.children("properties").forEach(properties -> map.add(XmlTag.of(properties)));
    for (XmlElement tileset : tilesets) {
      map.add(embedded(file, tileset, resolver));
    }
    Iterator<TileLayer> layers = MapReader.read(file, resolver).layers().iterator();
    for (XmlElement child : source.children()) {
      if (!Set.of("tileset", "properties").contains(child.name())) {
        map.add(withPlainCells(child, layers));
      }
    }
    String text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + XmlText.print(map, "\n", " ");
    return (text + "\n").getBytes(UTF_8);
  }

  private static XmlTag embedded(AssetFile map, XmlElement tileset, MapReader.Resolver resolver)
      throws BadFileException {
    String source = tileset.string("source", "");
    AssetFile external = source.isEmpty() ? null : resolver.find(map.sibling(source));
    return withImagesFromMap(external == null ? tileset : Xml.read(external.path()), source)
        .set("firstgid", tileset.string("firstgid", "1"));
  }

  private static XmlTag withImagesFromMap(XmlElement element, String tilesetFile) {
    if (element.name().equals("image")) {
      return XmlTag.of(element).set("source", beside(tilesetFile, element.string("source", "")));
    }
    if (!Set.of("tileset", "tile").contains(element.name())) {
      return XmlTag.of(element);
    }
    XmlTag tag = new XmlTag(element.name()).setAll(element.attributes());
    element.children().forEach(child -> tag.add(withImagesFromMap(child, tilesetFile)));
    return tag;
  }

  private static XmlTag withPlainCells(XmlElement element, Iterator<TileLayer> layers) {
    if (element.name().equals("data")) {
      TileLayer layer = layers.next();
      String csv =
          Arrays.stream(layer.cells().asGrid(layer.columns(), layer.rows()))
              .mapToObj(Integer::toUnsignedString)
              .collect(Collectors.joining(","));
      return new XmlTag("data").set("encoding", "csv").setText(csv);
    }
    if (element.name().equals("imagelayer")) {
      return new XmlTag(element.name()).setAll(element.attributes());
    }
    if (!Set.of("group", "layer").contains(element.name())) {
      return XmlTag.of(element);
    }
    XmlTag tag = new XmlTag(element.name()).setAll(element.attributes());
    element.children().forEach(child -> tag.add(withPlainCells(child, layers)));
    return tag;
  }
}
