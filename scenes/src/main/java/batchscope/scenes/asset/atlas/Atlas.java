package batchscope.scenes.asset.atlas;

import batchscope.scenes.asset.image.PixelFormat;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sprite sheet.
 *
 * @param frames by name, in the file's order; an alias maps to its frame's very object
 * @param pixelFormat what the engine reduces the sheet's image to, if anything
 */
public record Atlas(Map<String, AtlasFrame> frames, @Nullable PixelFormat pixelFormat) {
  public Atlas {
    frames = Collections.unmodifiableMap(new LinkedHashMap<>(frames));
  }
}
