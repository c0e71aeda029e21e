package batchscope.scenes.asset.atlas;

import batchscope.scenes.asset.image.PixelFormat;
import batchscope.scenes.file.Misreading;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A sprite sheet.
 *
 * @param frames by name, in the file's order; an alias maps to its frame's very object
 * @param aliases those of the names that are only aliases
 * @param pixelFormat what the engine reduces the sheet's image to, if anything
 * @param hasMetadata whether the file has that dictionary, which Studio's readers count on
 * @param saysPremultiplied whether the packer has multiplied the image's colours by their alpha
 */
public record Atlas(
    Map<String, AtlasFrame> frames,
    Set<String> aliases,
    @Nullable PixelFormat pixelFormat,
    boolean hasMetadata,
    boolean saysPremultiplied,
    List<Misreading> misreadings) {
  public Atlas(Map<String, AtlasFrame> frames, @Nullable PixelFormat pixelFormat) {
    this(frames, Set.of(), pixelFormat, true, false, List.of());
  }

  public Atlas {
    frames = Collections.unmodifiableMap(new LinkedHashMap<>(frames));
  }

  /** The same frames, on another image. */
  public Atlas withImage(String image) {
    Map<String, AtlasFrame> moved = new LinkedHashMap<>(frames);
    moved.replaceAll((name, frame) -> frame.withImage(image));
    return new Atlas(moved, aliases, pixelFormat, hasMetadata, saysPremultiplied, misreadings);
  }
}
