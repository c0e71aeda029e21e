package batchscope.scenes.asset.packing;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.image.PixelFormat;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSString;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a sheet's frames in format 2 or, if one has an anchor or a polygon, in format 3. */
public final class SheetPlist {
  private SheetPlist() {}

  /** For an image of the given size, saved beside the list as {@code imageName}. */
  public static byte[] write(
      Map<String, AtlasFrame> frames, String imageName, int width, int height) {
    return write(frames, Map.of(), null, imageName, width, height);
  }

  /**
   * The same, with what the engine is to reduce the image to.
   *
   * @param aliases for a frame's name, another that finds it while no loaded frame has that one
   */
  public static byte[] write(
      Map<String, AtlasFrame> frames,
      Map<String, String> aliases,
      @Nullable PixelFormat pixelFormat,
      String imageName,
      int width,
      int height) {
    boolean rich =
        !aliases.isEmpty()
            || frames.values().stream().anyMatch(f -> f.anchor() != null || f.mesh() != null);
    NSDictionary entries = new NSDictionary();
    frames.forEach(
        (name, frame) ->
            entries.put(name, rich ? format3(frame, aliases.get(name)) : format2(frame)));
    NSDictionary metadata = new NSDictionary();
    metadata.put("format", rich ? 3 : 2);
    if (pixelFormat != null) {
      metadata.put("pixelFormat", pixelFormat.name());
    }
    metadata.put("size", pair(new Vec2(width, height)));
    metadata.put("textureFileName", imageName);
    NSDictionary top = new NSDictionary();
    top.put("frames", entries);
    top.put("metadata", metadata);
    return top.toXMLPropertyList().replace(System.lineSeparator(), "\n").getBytes(UTF_8);
  }

  private static NSDictionary format2(AtlasFrame frame) {
    NSDictionary entry = new NSDictionary();
    entry.put("frame", rect(frame.rect()));
    entry.put("offset", pair(frame.offset()));
    entry.put("rotated", frame.rotation() == AtlasFrame.Rotation.CLOCKWISE);
    entry.put("sourceSize", pair(frame.sourceSize()));
    return entry;
  }

  private static NSDictionary format3(AtlasFrame frame, @Nullable String alias) {
    NSDictionary entry = new NSDictionary();
    entry.put("aliases", alias == null ? new NSArray(0) : new NSArray(new NSString(alias)));
    entry.put("spriteOffset", pair(frame.offset()));
    entry.put("spriteSize", pair(frame.rect().size()));
    entry.put("spriteSourceSize", pair(frame.sourceSize()));
    entry.put("textureRect", rect(frame.rect()));
    entry.put("textureRotated", frame.rotation() == AtlasFrame.Rotation.CLOCKWISE);
    if (frame.anchor() != null) {
      entry.put("anchor", pair(frame.anchor()));
    }
    AtlasFrame.Mesh mesh = frame.mesh();
    if (mesh != null) {
      float height = frame.sourceSize().y();
      entry.put("triangles", spaced(mesh.indices().stream().map(Integer::floatValue)));
      entry.put(
          "vertices",
          spaced(mesh.vertices().stream().flatMap(at -> Stream.of(at.x(), height - at.y()))));
      entry.put("verticesUV", spaced(mesh.uvs().stream().flatMap(at -> Stream.of(at.x(), at.y()))));
    }
    return entry;
  }

  private static String spaced(Stream<Float> numbers) {
    return numbers.map(SheetPlist::number).collect(Collectors.joining(" "));
  }

  private static String rect(Rect rect) {
    return "{" + pair(new Vec2(rect.x(), rect.y())) + "," + pair(rect.size()) + "}";
  }

  private static String pair(Vec2 pair) {
    return "{" + number(pair.x()) + "," + number(pair.y()) + "}";
  }

  private static String number(float value) {
    return value == (int) value ? Integer.toString((int) value) : Float.toString(value);
  }
}
