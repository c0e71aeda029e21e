package batchscope.scenes.asset.atlas;

import batchscope.scenes.asset.atlas.AtlasFrame.Mesh;
import batchscope.scenes.asset.atlas.AtlasFrame.Rotation;
import batchscope.scenes.asset.image.PixelFormat;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.plist.Plist;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The property lists of Zwoptex, TexturePacker and Cocos Studio, in formats 0 to 3. */
final class CocosAtlas {
  private CocosAtlas() {}

  static Atlas read(Path file, Plist top) throws BadFileException {
    if (!top.has("frames")) {
      throw top.error("frames", "is missing, so this property list is not a sprite sheet");
    }
    Plist metadata = top.dictionary("metadata");
    int format = metadata.integer("format");
    if (format < 0 || format > 3) {
      throw metadata.error("format", "is " + format + "; the engine reads formats 0 to 3");
    }
    String image = metadata.string("textureFileName");
    if (image.isEmpty()) {
      image = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + ".png";
    }
    Plist entries = top.dictionary("frames");
    Map<String, AtlasFrame> frames = new LinkedHashMap<>();
    for (String name : entries.keys()) {
      Plist entry = entries.dictionary(name);
      AtlasFrame frame =
          switch (format) {
            case 0 -> format0(image, entry);
            case 1 -> format1Or2(image, entry, false);
            case 2 -> format1Or2(image, entry, entry.flag("rotated"));
            default -> format3(image, entry);
          };
      frames.put(name, frame);
      for (String alias : format == 3 ? entry.strings("aliases") : List.<String>of()) {
        if (!entries.has(alias)) {
          frames.put(alias, frame);
        }
      }
    }
    Set<String> aliases =
        frames.keySet().stream().filter(name -> !entries.has(name)).collect(Collectors.toSet());
    return new Atlas(
        frames, aliases, PixelFormat.named(metadata.string("pixelFormat")), top.has("metadata"));
  }

  private static AtlasFrame format0(String image, Plist entry) throws BadFileException {
    return new AtlasFrame(
        image,
        new Rect(
            entry.number("x"), entry.number("y"), entry.number("width"), entry.number("height")),
        Rotation.NONE,
        new Vec2(entry.number("offsetX"), entry.number("offsetY")),
        new Vec2(
            Math.abs(entry.integer("originalWidth")), Math.abs(entry.integer("originalHeight"))),
        null,
        null);
  }

  private static AtlasFrame format1Or2(String image, Plist entry, boolean rotated)
      throws BadFileException {
    return new AtlasFrame(
        image,
        rect(entry, "frame"),
        rotated ? Rotation.CLOCKWISE : Rotation.NONE,
        pair(entry, "offset"),
        pair(entry, "sourceSize"),
        null,
        null);
  }

  private static AtlasFrame format3(String image, Plist entry) throws BadFileException {
    Rect place = rect(entry, "textureRect");
    Vec2 size = pair(entry, "spriteSize");
    Vec2 sourceSize = pair(entry, "spriteSourceSize");
    return new AtlasFrame(
        image,
        new Rect(place.x(), place.y(), size.x(), size.y()),
        entry.flag("textureRotated") ? Rotation.CLOCKWISE : Rotation.NONE,
        pair(entry, "spriteOffset"),
        sourceSize,
        entry.has("anchor") ? pair(entry, "anchor") : null,
        entry.has("vertices") ? mesh(entry, sourceSize.y()) : null);
  }

  private static Mesh mesh(Plist entry, float sourceHeight) throws BadFileException {
    List<Vec2> vertices =
        points(entry, "vertices").stream().map(p -> new Vec2(p.x(), sourceHeight - p.y())).toList();
    List<Vec2> uvs = points(entry, "verticesUV");
    if (uvs.size() != vertices.size()) {
      throw entry.error(
          "verticesUV", "has " + uvs.size() + " points for " + vertices.size() + " vertices");
    }
    List<Integer> indices = new ArrayList<>();
    for (float index : entry.numbers("triangles")) {
      if (index < 0 || index >= vertices.size()) {
        throw entry.error(
            "triangles", "uses vertex " + (int) index + ", but there are " + vertices.size());
      }
      indices.add((int) index);
    }
    return new Mesh(vertices, uvs, List.copyOf(indices.subList(0, indices.size() / 3 * 3)));
  }

  /** The engine reads a polygon's coordinates as whole numbers. */
  private static List<Vec2> points(Plist entry, String key) throws BadFileException {
    float[] numbers = entry.numbers(key);
    if (numbers.length % 2 != 0) {
      throw entry.error(key, "must hold pairs of numbers");
    }
    List<Vec2> points = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      points.add(new Vec2((int) numbers[i], (int) numbers[i + 1]));
    }
    return List.copyOf(points);
  }

  private static Vec2 pair(Plist entry, String key) throws BadFileException {
    float[] numbers = entry.numbers(key);
    return switch (numbers.length) {
      case 0 -> Vec2.ZERO;
      case 2 -> new Vec2(numbers[0], numbers[1]);
      default -> throw entry.error(key, "must have the form {x,y}");
    };
  }

  private static Rect rect(Plist entry, String key) throws BadFileException {
    float[] numbers = entry.numbers(key);
    if (numbers.length != 4) {
      throw entry.error(key, "must be given, in the form {{x,y},{width,height}}");
    }
    return new Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
  }
}
