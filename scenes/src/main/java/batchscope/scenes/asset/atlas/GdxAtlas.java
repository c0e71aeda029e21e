package batchscope.scenes.asset.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.atlas.AtlasFrame.Rotation;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The text atlas of libGDX and Spine: names, each followed by its {@code key: value} lines. A name
 * at the start or after a blank line is a page's image, and any other is a region of that page.
 */
final class GdxAtlas {
  private record Field(String value, int line, int column) {}

  private record Region(String name, String page, int line, Map<String, Field> fields) {}

  private final Path file;

  private GdxAtlas(Path file) {
    this.file = file;
  }

  static Atlas read(Path file, byte[] bytes) throws BadFileException {
    GdxAtlas reader = new GdxAtlas(file);
    Map<String, AtlasFrame> frames = new LinkedHashMap<>();
    for (Region region : reader.regions(reader.text(bytes).lines().toList())) {
      AtlasFrame frame = reader.frame(region);
      // The packer cuts "_3" off "walk_3" and stores it as an index; "walk" is then the first one.
      int index = region.fields().containsKey("index") ? reader.numbers(region, "index", 1)[0] : -1;
      if (index >= 0) {
        frames.putIfAbsent(region.name() + "_" + index, frame);
      }
      frames.putIfAbsent(region.name(), frame);
    }
    if (frames.isEmpty()) {
      throw new BadFileException(
          file, "this is neither a property list nor a libGDX atlas with any region");
    }
    return new Atlas(frames, null);
  }

  private String text(byte[] bytes) throws BadFileException {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\ufeff", "");
    } catch (CharacterCodingException e) {
      throw new BadFileException(file, "this is not UTF-8 text, as a libGDX atlas must be");
    }
  }

  private List<Region> regions(List<String> lines) {
    List<Region> regions = new ArrayList<>();
    String page = null;
    Map<String, Field> fields = new HashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      int colon = line.indexOf(':');
      if (line.isBlank()) {
        page = null;
      } else if (colon >= 0) {
        Field field = new Field(line.substring(colon + 1).strip(), i + 1, colon + 2);
        fields.put(line.substring(0, colon).strip(), field);
      } else {
        fields = new HashMap<>();
        if (page == null) {
          page = line.strip();
        } else {
          regions.add(new Region(line.strip(), page, i + 1, fields));
        }
      }
    }
    return regions;
  }

  private AtlasFrame frame(Region region) throws BadFileException {
    Map<String, Field> fields = region.fields();
    Rect rect =
        fields.containsKey("bounds")
            ? rect(region, "bounds")
            : rect(pair(region, "xy"), pair(region, "size"));
    // The margins trimmed off the left and the bottom, and the size before trimming.
    Rect trim =
        fields.containsKey("offsets")
            ? rect(region, "offsets")
            : rect(
                fields.containsKey("offset") ? pair(region, "offset") : Vec2.ZERO,
                fields.containsKey("orig") ? pair(region, "orig") : Vec2.ZERO);
    Vec2 source = trim.isEmpty() ? rect.size() : trim.size();
    Vec2 offset =
        new Vec2(
            trim.x() + (rect.width() - source.x()) / 2,
            trim.y() + (rect.height() - source.y()) / 2);
    return new AtlasFrame(region.page(), rect, rotation(region), offset, source, null, null);
  }

  private Rotation rotation(Region region) throws BadFileException {
    Field rotate = region.fields().get("rotate");
    if (rotate == null) {
      return Rotation.NONE;
    }
    return switch (rotate.value()) {
      case "false", "0" -> Rotation.NONE;
      case "true", "90" -> Rotation.ANTICLOCKWISE;
      case "270" -> Rotation.CLOCKWISE;
      default -> throw error(rotate, "rotate must be true, false, 0, 90 or 270");
    };
  }

  private static Rect rect(Vec2 corner, Vec2 size) {
    return new Rect(corner.x(), corner.y(), size.x(), size.y());
  }

  private Rect rect(Region region, String key) throws BadFileException {
    int[] numbers = numbers(region, key, 4);
    return new Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  private Vec2 pair(Region region, String key) throws BadFileException {
    int[] numbers = numbers(region, key, 2);
    return new Vec2(numbers[0], numbers[1]);
  }

  private int[] numbers(Region region, String key, int count) throws BadFileException {
    Field field = region.fields().get(key);
    if (field == null) {
      throw new BadFileException(
          file, region.line(), 1, "a region of a libGDX atlas needs bounds, or xy and size");
    }
    String[] words = field.value().split(",", -1);
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      if (words.length != count || !words[i].strip().matches("-?[0-9]{1,9}")) {
        throw error(
            field, key + " must be " + (count == 1 ? "a whole number" : count + " whole numbers"));
      }
      numbers[i] = Integer.parseInt(words[i].strip());
    }
    return numbers;
  }

  private BadFileException error(Field field, String reason) {
    return new BadFileException(
        file, field.line(), field.column(), reason + ", not \"" + field.value() + "\"");
  }
}
