package batchscope.scenes.asset.font;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.awt.Shape;
import java.nio.file.Path;

/**
 * The shapes of a scalable font. Lengths are in pixels, for a font {@code size} pixels to the em.
 */
public sealed interface Typeface permits AwtTypeface, BoxTypeface {
  /** Larger text would not fit a texture. */
  int MAX_SIZE = 1024;

  /** Draws every character as a box. It needs nothing from the machine. */
  static Typeface boxes() {
    return BoxTypeface.INSTANCE;
  }

  /** A TrueType or OpenType file, or {@link #boxes} where Java cannot use fonts. */
  static Typeface read(Path file) throws BadFileException {
    return parse(file, Limits.read(file));
  }

  /** The font in {@code bytes}; errors name {@code file}. */
  static Typeface parse(Path file, byte[] bytes) throws BadFileException {
    return AwtTypeface.parse(file, bytes);
  }

  /**
   * The installed font of that family. If there is none, or it lacks some of {@code text}, the
   * machine's sans-serif font; on a machine with no fonts, {@link #boxes}.
   */
  static Typeface system(String family, String text) {
    return AwtTypeface.system(family, text);
  }

  boolean has(int codePoint);

  int ascent(float size);

  int descent(float size);

  int advance(int codePoint, float size);

  int kerning(int first, int second, float size);

  /** A character's outline, with the pen on the baseline at the origin, and y down. */
  Shape shape(int codePoint, float size);
}
