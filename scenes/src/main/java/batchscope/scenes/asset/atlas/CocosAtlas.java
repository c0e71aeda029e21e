package batchscope.scenes.asset.atlas;

import batchscope.scenes.asset.atlas.AtlasFrame.Mesh;
import batchscope.scenes.asset.atlas.AtlasFrame.Rotation;
import batchscope.scenes.asset.image.PixelFormat;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Misreading;
import batchscope.scenes.file.plist.Plist;
import batchscope.scenes.file.plist.PlistFiles;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The property lists of Zwoptex, TexturePacker and Cocos Studio, in formats 0 to 3. A frame is read
 * by the keys that it has, and where the engine would read it otherwise, that is noted.
 */
final class CocosAtlas {
  private static final String EXPORT = "Export the sheet again for Cocos2d-x.";
  private static final String PAIR = "\\s*+\\{[^{},]++,[^{},]++}\\s*+";
  private static final Pattern PAIR_FORM = Pattern.compile(PAIR);
  private static final Pattern RECT_FORM =
      Pattern.compile("\\s*+\\{" + PAIR + "," + PAIR + "}\\s*+");

  private final Plist metadata;
  private final int declared;
  private final String image;

  /** The first of each kind, since a packer makes the same mistake in every frame. */
  private final Map<String, Misreading> found = new LinkedHashMap<>();

  private CocosAtlas(Path file, Plist metadata) throws BadFileException {
    this.metadata = metadata;
    declared = metadata.integer("format");
    String named = metadata.string("textureFileName");
    image =
        named.isEmpty()
            ? String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + ".png"
            : named;
  }

  static Atlas read(Path file, byte[] bytes) throws BadFileException {
    Plist top = PlistFiles.parse(file, bytes);
    if (!top.has("frames")) {
      throw top.error("frames", "is missing, so this property list is not a sprite sheet");
    }
    Plist metadata = top.dictionary("metadata");
    CocosAtlas reader = new CocosAtlas(file, metadata);
    Plist entries = top.dictionary("frames");
    Map<String, AtlasFrame> frames = new LinkedHashMap<>();
    Set<String> aliases = new HashSet<>();
    for (String name : entries.keys()) {
      Plist entry = entries.dictionary(name);
      AtlasFrame frame = reader.frame(name, entry);
      frames.put(name, frame);
      for (String alias : reader.aliases(name, entry)) {
        if (!entries.has(alias)) {
          frames.put(alias, frame);
          aliases.add(alias);
        }
      }
    }
    List<Misreading> misreadings = new ArrayList<>(PlistFiles.misreadings(bytes));
    misreadings.addAll(reader.found.values());
    if (reader.image.contains("\\")) {
      misreadings.add(Misreading.ofBackslashes(reader.image));
    }
    return new Atlas(
        frames,
        Set.copyOf(aliases),
        PixelFormat.named(metadata.string("pixelFormat")),
        top.has("metadata"),
        metadata.flag("premultiplyAlpha"),
        List.copyOf(misreadings));
  }

  private AtlasFrame frame(String name, Plist entry) throws BadFileException {
    int format = formatOf(entry);
    if (format != declared) {
      String effect =
          switch (declared) {
            case 0, 2 -> "shows nothing of them";
            case 1 -> format == 2 ? "does not turn the rotated ones back" : "shows nothing of them";
            default -> "crashes";
          };
      note(
          "format",
          "has frames in format %s, but %s format %s, so the engine %s."
              .formatted(
                  format,
                  metadata.has("format") ? "declares" : "for want of metadata is read as",
                  declared,
                  effect),
          "Set the format in its metadata to " + format + ".");
    }
    AtlasFrame frame =
        switch (format) {
          case 0 -> format0(entry);
          case 3 -> format3(entry);
          default -> format1Or2(entry);
        };
    for (String oddity : entry.oddities()) {
      note("odd", "has a frame, " + name + ", whose " + oddity + ".", EXPORT);
    }
    return frame;
  }

  /** The declared format, unless the frame's keys are those of another. */
  private int formatOf(Plist entry) throws BadFileException {
    if (entry.has("textureRect") && (declared == 3 || !entry.has("frame"))) {
      return 3;
    }
    if (entry.has("frame") && (declared != 0 || !entry.has("width"))) {
      return declared == 1 && !entry.flag("rotated") ? 1 : 2;
    }
    return entry.has("width") || declared < 0 || declared > 3 ? 0 : declared;
  }

  private List<String> aliases(String name, Plist entry) throws BadFileException {
    if (entry.holdsArray("aliases")) {
      return formatOf(entry) == 3 ? entry.strings("aliases") : List.of();
    }
    if (declared == 3 && formatOf(entry) == 3) {
      note(
          "aliases",
          "has a frame, " + name + ", without the list \"aliases\", on which the engine crashes.",
          EXPORT);
    }
    return List.of();
  }

  private AtlasFrame format0(Plist entry) throws BadFileException {
    Rect rect =
        new Rect(
            entry.number("x"), entry.number("y"), entry.number("width"), entry.number("height"));
    Vec2 original =
        new Vec2(
            Math.abs(entry.integer("originalWidth")), Math.abs(entry.integer("originalHeight")));
    return new AtlasFrame(
        image,
        rect,
        Rotation.NONE,
        new Vec2(entry.number("offsetX"), entry.number("offsetY")),
        sizeOr(rect.size(), original, entry, "originalWidth"),
        null,
        null);
  }

  private AtlasFrame format1Or2(Plist entry) throws BadFileException {
    Rect rect = rect(entry, "frame");
    return new AtlasFrame(
        image,
        rect,
        entry.flag("rotated") ? Rotation.CLOCKWISE : Rotation.NONE,
        pair(entry, "offset"),
        sizeOr(rect.size(), pair(entry, "sourceSize"), entry, "sourceSize"),
        null,
        null);
  }

  private AtlasFrame format3(Plist entry) throws BadFileException {
    Rect place = rect(entry, "textureRect");
    Vec2 size = sizeOr(place.size(), pair(entry, "spriteSize"), entry, "spriteSize");
    Vec2 sourceSize = sizeOr(size, pair(entry, "spriteSourceSize"), entry, "spriteSourceSize");
    return new AtlasFrame(
        image,
        new Rect(place.x(), place.y(), size.x(), size.y()),
        entry.flag("textureRotated") ? Rotation.CLOCKWISE : Rotation.NONE,
        pair(entry, "spriteOffset"),
        sourceSize,
        entry.has("anchor") ? pair(entry, "anchor") : null,
        entry.has("vertices") ? mesh(entry, sourceSize.y()) : null);
  }

  private static Vec2 sizeOr(Vec2 meant, Vec2 stated, Plist entry, String key) {
    if (!stated.equals(Vec2.ZERO) || meant.equals(Vec2.ZERO)) {
      return stated;
    }
    entry.noteOddity(key, "is missing or 0, so the engine shows nothing of it");
    return meant;
  }

  /** Null, which leaves a quad, for a polygon that does not hold together. */
  private @Nullable Mesh mesh(Plist entry, float sourceHeight) throws BadFileException {
    List<Vec2> vertices =
        points(entry, "vertices").stream().map(p -> new Vec2(p.x(), sourceHeight - p.y())).toList();
    List<Vec2> uvs = points(entry, "verticesUV");
    List<Integer> indices = new ArrayList<>();
    for (float index : entry.numbers("triangles")) {
      indices.add((int) index);
    }
    if (uvs.size() < vertices.size()
        || indices.stream().anyMatch(index -> index < 0 || index >= vertices.size())) {
      entry.noteOddity("polygon", "uses points that it lacks, so the engine draws garbage");
      return null;
    }
    if (!metadata.has("size")) {
      note(
          "size",
          "has polygons but no size in its metadata, so the engine cannot texture them.",
          EXPORT);
    }
    return new Mesh(
        vertices,
        uvs.subList(0, vertices.size()),
        List.copyOf(indices.subList(0, indices.size() / 3 * 3)));
  }

  /** The engine reads a polygon's coordinates as whole numbers. */
  private static List<Vec2> points(Plist entry, String key) throws BadFileException {
    float[] numbers = entry.numbers(key);
    List<Vec2> points = new ArrayList<>();
    for (int i = 0; i + 1 < numbers.length; i += 2) {
      points.add(new Vec2((int) numbers[i], (int) numbers[i + 1]));
    }
    return List.copyOf(points);
  }

  private static Vec2 pair(Plist entry, String key) throws BadFileException {
    float[] numbers = entry.numbers(key);
    if (numbers.length > 0 && !PAIR_FORM.matcher(entry.string(key)).matches()) {
      entry.noteOddity(key, "is not in the form {x,y}, so the engine takes it as zeros");
    }
    return numbers.length == 2 ? new Vec2(numbers[0], numbers[1]) : Vec2.ZERO;
  }

  private static Rect rect(Plist entry, String key) throws BadFileException {
    float[] numbers = entry.numbers(key);
    if (!RECT_FORM.matcher(entry.string(key)).matches()) {
      entry.noteOddity(
          key, "is not in the form {{x,y},{width,height}}, so the engine takes it as zeros");
    }
    return numbers.length == 4
        ? new Rect(numbers[0], numbers[1], numbers[2], numbers[3])
        : Rect.ZERO;
  }

  private void note(String kind, String cause, String remedy) {
    found.putIfAbsent(kind, new Misreading(cause, remedy));
  }
}
