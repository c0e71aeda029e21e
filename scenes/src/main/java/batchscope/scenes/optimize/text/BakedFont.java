package batchscope.scenes.optimize.text;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.Glyph;
import batchscope.scenes.asset.font.GlyphAtlas;
import batchscope.scenes.asset.font.TextTooLargeException;
import batchscope.scenes.asset.font.Typeface;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.node.Label;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A bitmap font whose glyphs have their colour, outline and shadow painted in. */
record BakedFont(BitmapFont font, Sheet page) {
  /** All that the glyphs depend on. Texts of equal styles share a font. */
  record Style(
      String face,
      int size,
      Color fill,
      int outline,
      Color outlineColor,
      Optional<Color> shadow,
      Vec2 shadowOffset) {
    static Style of(Node node, String face) {
      float size = node.stored(Label.FONT_SIZE);
      int outline = node.stored(Label.OUTLINE_SIZE);
      Optional<Color> shadow = node.stored(Label.SHADOW_COLOR);
      return new Style(
          face,
          size > 0 ? Math.round(size) : Math.round(Label.DEFAULT_FONT_SIZE),
          node.stored(Label.TEXT_COLOR),
          outline,
          outline > 0 ? node.stored(Label.OUTLINE_COLOR) : Color.BLACK,
          shadow,
          shadow.isPresent() ? node.stored(Label.SHADOW_OFFSET) : Vec2.ZERO);
    }
  }

  /** None if the glyphs do not fit on a page, or none of them shows. */
  static Optional<BakedFont> of(Style style, Typeface face, Set<Integer> characters, String image) {
    GlyphAtlas atlas;
    try {
      atlas =
          GlyphAtlas.of(
              face,
              style.size,
              style.outline,
              characters.stream().map(Character::toString).collect(Collectors.joining()));
    } catch (TextTooLargeException e) {
      return Optional.empty();
    }
    Map<Integer, Glyph> glyphs = new TreeMap<>();
    characters.forEach(
        character ->
            Optional.ofNullable(atlas.font().glyph(character))
                .ifPresent(glyph -> glyphs.put(character, glyph)));
    List<Integer> inked =
        glyphs.keySet().stream()
            .filter(character -> !requireNonNull(glyphs.get(character)).source().isEmpty())
            .toList();
    List<Sheet.Piece> pieces =
        inked.stream()
            .map(
                character ->
                    Sheet.Piece.whole(
                        "", paint(requireNonNull(glyphs.get(character)), atlas, style)))
            .toList();
    Optional<Sheet> page =
        pieces.isEmpty() ? Optional.empty() : Sheet.pack(pieces, SheetList.USUAL_SIDE);
    for (int i = 0; page.isPresent() && i < inked.size(); i++) {
      Glyph plain = requireNonNull(glyphs.get(inked.get(i)));
      glyphs.put(
          inked.get(i),
          new Glyph(
              0,
              page.get().frame(i, image).rect(),
              plain.offsetX() + Math.min(0, shadowRight(style)),
              plain.offsetY() + Math.min(0, shadowDown(style)),
              plain.advance()));
    }
    // The engine applies a bitmap font's kerning to the wrong gap, so there is none.
    BitmapFont font =
        new BitmapFont(
            BitmapFont.Format.TEXT,
            style.size,
            atlas.font().lineHeight(),
            List.of(image),
            glyphs,
            Map.of());
    return page.map(sheet -> new BakedFont(font, sheet));
  }

  private static int shadowRight(Style style) {
    return Math.round(Math.max(-style.size, Math.min(style.size, style.shadowOffset.x())));
  }

  private static int shadowDown(Style style) {
    return Math.round(Math.max(-style.size, Math.min(style.size, -style.shadowOffset.y())));
  }

  private static Pixels paint(Glyph glyph, GlyphAtlas atlas, Style style) {
    int right = shadowRight(style);
    int down = shadowDown(style);
    Layers layers = new Layers(glyph.source(), Math.abs(right), Math.abs(down));
    GlyphAtlas.Page page = atlas.pages().get(glyph.page());
    style.shadow.ifPresent(
        color -> layers.add(page.silhouette(), color, Math.max(0, right), Math.max(0, down)));
    if (style.outline > 0) {
      layers.add(page.silhouette(), style.outlineColor, Math.max(0, -right), Math.max(0, -down));
    }
    layers.add(page.body(), style.fill, Math.max(0, -right), Math.max(0, -down));
    return layers.straight();
  }

  /** One glyph's masks, painted over each other with premultiplied alpha. */
  private static final class Layers {
    private final Rect source;
    private final int width;
    private final int height;
    private final float[] rgba;

    Layers(Rect source, int extraWidth, int extraHeight) {
      this.source = source;
      width = (int) source.width() + extraWidth;
      height = (int) source.height() + extraHeight;
      rgba = new float[4 * width * height];
    }

    void add(Pixels mask, Color color, int left, int top) {
      int[] ink = {color.red(), color.green(), color.blue(), 255};
      for (int y = 0; y < source.height(); y++) {
        for (int x = 0; x < source.width(); x++) {
          float alpha =
              (mask.at((int) source.x() + x, (int) source.y() + y) & 0xff)
                  * color.alpha()
                  / (255f * 255);
          int pixel = 4 * ((top + y) * width + left + x);
          for (int channel = 0; channel < 4; channel++) {
            rgba[pixel + channel] = ink[channel] * alpha + rgba[pixel + channel] * (1 - alpha);
          }
        }
      }
    }

    Pixels straight() {
      byte[] bytes = new byte[rgba.length];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) Math.round(rgba[i]);
      }
      return ImageFiles.straightened(new Pixels(width, height, bytes));
    }
  }
}
