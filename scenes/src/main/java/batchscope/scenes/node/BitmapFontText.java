package batchscope.scenes.node;

import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.font.TextLayout;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;

/**
 * Text in a BMFont or a char map: a QuadCommand, which merges with sprites of the same texture.
 * With a shadow it is drawn twice by a CustomCommand instead.
 */
record BitmapFontText(TextLayout layout, List<TextureRegion> pages) implements LabelText {
  @Override
  public Vec2 size() {
    return layout.size();
  }

  @Override
  public int issue(Label label, BuildContext out) {
    LabelProblems.checkBlend(label, pages.get(0).defaultBlend(), out);
    Optional<Color> shadow = label.get(Label.SHADOW_COLOR);
    if (shadow.isEmpty()) {
      issueQuads(out);
      return 0;
    }
    if (!layout.glyphs().isEmpty()) {
      LabelProblems.reportShadow(out);
    }
    List<Texture> textures = pages.stream().map(TextureRegion::texture).toList();
    Color faded = shadow.get().times(Color.WHITE.withAlpha(out.color().alpha()));
    int shadowCommands = GlyphQuads.issuePass(layout, textures, faded, out);
    GlyphQuads.issuePass(layout, textures, out.color(), out);
    GlyphQuads.issueIfBlank(layout, out);
    return shadowCommands;
  }

  /** Text of nothing but spaces still issues its command. */
  private void issueQuads(BuildContext out) {
    for (int page = 0; page < pages.size(); page++) {
      TextureRegion image = pages.get(page);
      Triangles quads =
          GlyphQuads.of(layout, page, image.texture(), image.vertexColor(out.color()));
      if (quads.count() > 0 || (page == 0 && layout.glyphs().isEmpty())) {
        Material material =
            new Material(
                image.defaultProgram().sharedState(),
                image.texture(),
                image.alphaTexture(),
                image.defaultBlend());
        out.issue(new QuadCommand(out.source(), out.order(), out.images().intern(material), quads));
      }
    }
  }
}
