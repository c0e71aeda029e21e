package batchscope.scenes.node;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.font.GlyphAtlas;
import batchscope.scenes.asset.font.TextBox;
import batchscope.scenes.asset.font.TextLayout;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Text in a bundled TrueType font: a CustomCommand draws shadow, outline and body in turn. */
final class TrueTypeText implements LabelText {
  /** The engine keeps the outline and the body of a page in one texture, at 8 bits each. */
  private static final int BITS_A_PIXEL = 8;

  private final GlyphAtlas atlas;
  private final TextLayout layout;
  private final Map<String, Texture> textures = new HashMap<>();

  TrueTypeText(GlyphAtlas atlas, String text, TextBox box) {
    this.atlas = atlas;
    layout = TextLayout.of(text, atlas.font(), 1, box);
  }

  @Override
  public Vec2 size() {
    return layout.size();
  }

  @Override
  public int issue(Label label, BuildContext out) {
    LabelProblems.checkBlend(label, BlendFunc.ALPHA_NON_PREMULTIPLIED, out);
    if (!layout.glyphs().isEmpty()) {
      LabelProblems.reportTrueType(out);
    }
    boolean outlined = label.get(Label.OUTLINE_SIZE) > 0;
    int shadowCommands = 0;
    Color shadow = label.get(Label.SHADOW_COLOR).orElse(null);
    if (shadow != null) {
      shadowCommands =
          outlined
              ? pass("glyph shadows", GlyphAtlas.Page::silhouette, shadow, out)
              : pass("glyphs", GlyphAtlas.Page::body, shadow, out);
    }
    if (outlined) {
      pass("glyph outlines", GlyphAtlas.Page::outline, label.get(Label.OUTLINE_COLOR), out);
    }
    pass("glyphs", GlyphAtlas.Page::body, label.get(Label.TEXT_COLOR), out);
    GlyphQuads.issueIfBlank(layout, out);
    return shadowCommands;
  }

  private int pass(
      String what, Function<GlyphAtlas.Page, Pixels> ink, Color color, BuildContext out) {
    List<Texture> pages =
        IntStream.range(0, atlas.pages().size())
            .mapToObj(
                page ->
                    textures.computeIfAbsent(
                        what + " of node " + out.lastingKey() + ", page " + (page + 1),
                        name ->
                            Texture.generated(name, ink.apply(atlas.pages().get(page)), false)
                                .withBitsPerPixel(BITS_A_PIXEL)))
            .toList();
    return GlyphQuads.issuePass(layout, pages, color.times(out.color()), out);
  }
}
