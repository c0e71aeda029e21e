package batchscope.scenes.asset.font;

import batchscope.scenes.file.BadFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects what the three BMFont formats have in common. The header's counts are never trusted. */
final class BitmapFontBuilder {
  final Map<Integer, String> pages = new TreeMap<>();
  final Map<Integer, Glyph> glyphs = new TreeMap<>();
  final Map<BitmapFont.Pair, Integer> kernings = new HashMap<>();
  int size;
  int lineHeight;

  BitmapFont build(Path file, BitmapFont.Format format) throws BadFileException {
    if (glyphs.isEmpty()) {
      throw new BadFileException(file, "this is not a BMFont file, or it defines no characters");
    }
    if (lineHeight <= 0) {
      throw new BadFileException(file, "the font's lineHeight must be above 0");
    }
    if (pages.isEmpty()) {
      throw new BadFileException(file, "the font names no page image");
    }
    List<Integer> pageIds = new ArrayList<>(pages.keySet());
    Map<Integer, Glyph> byPageIndex = new HashMap<>();
    for (Map.Entry<Integer, Glyph> entry : glyphs.entrySet()) {
      Glyph glyph = entry.getValue();
      // The engine never reads a glyph's page, so fonts with one page work whatever it says.
      int page = pages.size() == 1 ? 0 : pageIds.indexOf(glyph.page());
      if (page < 0) {
        throw new BadFileException(
            file,
            "character "
                + entry.getKey()
                + " is on page "
                + glyph.page()
                + ", which the font does not name");
      }
      byPageIndex.put(
          entry.getKey(),
          new Glyph(page, glyph.source(), glyph.offsetX(), glyph.offsetY(), glyph.advance()));
    }

    return new BitmapFont(
        format,
        size,
        lineHeight,
        List.copyOf(pages.values()),
        Map.copyOf(byPageIndex),
        Map.copyOf(kernings));
  }
}
