package batchscope.scenes.asset.font;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets text along lines. A word that would cross the right edge moves to the next line whole. */
final class LineBreaker {
  private static final int NO_BREAK_SPACE = 0xa0;

  /** After a backspace, the next glyph does not move the pen, so the one after is set over it. */
  private static final int OVERSTRIKE = '\b';

  /** A glyph whose picture begins at {@code x} on its line. */
  record Letter(int codePoint, Glyph glyph, float x, int line) {}

  final List<Letter> letters = new ArrayList<>();
  final List<Float> lineWidths = new ArrayList<>();
  final Set<Integer> lacking = new LinkedHashSet<>();

  private final int[] text;
  private final GlyphSet font;
  private final float scale;
  private final float maxWidth;
  private float pen;

  /**
   * The width of the spaces since the last other glyph. As in the engine, it outlives a newline.
   */
  private float trailingSpace;

  LineBreaker(int[] text, GlyphSet font, float scale, float maxWidth) {
    this.text = text;
    this.font = font;
    this.scale = scale;
    this.maxWidth = maxWidth;
    int index = 0;
    while (index < text.length) {
      if (text[index] == '\n') {
        endLine(pen);
        index++;
        continue;
      }
      int end = wordEnd(index);
      if (pen > 0 && crossesEdge(index, end)) {
        endLine(pen - trailingSpace);
        trailingSpace = 0;
      }
      for (; index < end; index++) {
        set(index);
      }
    }
    endLine(lineWidths.isEmpty() ? pen : pen - trailingSpace);
  }

  private void endLine(float width) {
    lineWidths.add(width);
    pen = 0;
  }

  private void set(int index) {
    int character = text[index];
    Glyph glyph = glyphAt(index);
    if (glyph == null) {
      if (character != '\r' && character != OVERSTRIKE) {
        lacking.add(character);
      }
      return;
    }
    letters.add(new Letter(character, glyph, pen + glyph.offsetX() * scale, lineWidths.size()));
    if (!overstrikes(index)) {
      pen += advance(index, glyph);
      trailingSpace = isSpace(character) ? trailingSpace + advance(index, glyph) : 0;
    }
  }

  /** A word is at least one character, and is cut where it alone would fill a line. */
  private int wordEnd(int start) {
    int end = start;
    int width = 0;
    while (maxWidth > 0 && end < text.length && !separatesWords(text[end])) {
      Glyph glyph = glyphAt(end);
      if (glyph == null || rightEdge(width, glyph) > maxWidth) {
        break;
      }
      width = (int) (width + glyph.advance() * scale);
      end++;
    }
    return Math.max(end, start + 1);
  }

  private boolean crossesEdge(int start, int end) {
    float x = pen;
    for (int index = start; maxWidth > 0 && index < end; index++) {
      Glyph glyph = glyphAt(index);
      if (glyph != null && !overstrikes(index)) {
        if (rightEdge(x, glyph) > maxWidth && !isSpace(text[index])) {
          return true;
        }
        x += advance(index, glyph);
      }
    }
    return false;
  }

  private @Nullable Glyph glyphAt(int index) {
    return switch (text[index]) {
      case '\r', OVERSTRIKE -> null;
      case NO_BREAK_SPACE -> font.glyph(' ');
      default -> font.glyph(text[index]);
    };
  }

  private boolean overstrikes(int index) {
    return index > 0 && text[index - 1] == OVERSTRIKE;
  }

  private float rightEdge(float x, Glyph glyph) {
    return x + (glyph.offsetX() + glyph.source().width()) * scale;
  }

  /** The engine does not scale kerning with the font. */
  private float advance(int index, Glyph glyph) {
    return font.kerningAfter(text, index) + glyph.advance() * scale;
  }

  private static boolean separatesWords(int character) {
    boolean joins = character == NO_BREAK_SPACE || character == 0x2007 || character == 0x202f;
    return !joins && (isSpace(character) || standsAlone(character));
  }

  private static boolean isSpace(int character) {
    return Character.isSpaceChar(character) || within(character, '\t', '\r') || character == 0x85;
  }

  /** Chinese, Japanese, Korean and emoji, between any two of which the engine may break a line. */
  private static boolean standsAlone(int character) {
    return within(character, 0x2e80, 0x9fbf)
        || within(character, 0xac00, 0xd7af)
        || within(character, 0xf900, 0xfaff)
        || within(character, 0xfe30, 0xfe4f)
        || within(character, 0x1f004, 0x1f682);
  }

  private static boolean within(int character, int first, int last) {
    return character >= first && character <= last;
  }
}
