package batchscope.scenes.optimize.text;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How text is baked.
 *
 * @param font a TrueType file for text in a system font; null for the bundled one
 * @param glyphs the characters that each font gets besides those of its texts
 */
public record TextOptions(@Nullable Path font, String glyphs) {

  public static final TextOptions DEFAULT = new TextOptions(null, "");
}
