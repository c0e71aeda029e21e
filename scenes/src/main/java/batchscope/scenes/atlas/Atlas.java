package batchscope.scenes.atlas;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A sprite sheet's frames by name, in the file's order. An alias maps to its frame's very object.
 */
public record Atlas(Map<String, AtlasFrame> frames) {
  public Atlas {
    frames = Collections.unmodifiableMap(new LinkedHashMap<>(frames));
  }
}
