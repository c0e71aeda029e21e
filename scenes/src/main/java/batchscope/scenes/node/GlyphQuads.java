package batchscope.scenes.node;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.font.TextLayout;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.List;

/** The geometry of laid-out text. */
final class GlyphQuads {
  private GlyphQuads() {}

  /** The glyphs that are on {@code page}, which {@code texture} holds. */
  static Triangles of(TextLayout layout, int page, Texture texture, int color) {
    List<Vertex> corners = new ArrayList<>();
    for (TextLayout.Placed glyph : layout.glyphs()) {
      for (int corner = 0; corner < 4 && glyph.page() == page; corner++) {
        int right = corner / 2;
        int lower = corner % 2;
        Rect at = glyph.target();
        Rect from = glyph.source();
        corners.add(
            new Vertex(
                at.x() + right * at.width(),
                at.y() + (1 - lower) * at.height(),
                0,
                color,
                (from.x() + right * from.width()) / texture.width(),
                (from.y() + lower * from.height()) / texture.height()));
      }
    }
    return Triangles.quads(corners);
  }

  /** Text with no glyph to draw still issues its CustomCommand, which splits a batch. */
  static void issueIfBlank(TextLayout layout, BuildContext out) {
    if (layout.glyphs().isEmpty()) {
      out.issue(new CustomCommand(out.source(), out.order(), new Action.Nothing()));
      LabelProblems.reportBlank(out);
    }
  }

  /**
   * Draws the text once in {@code color}, as a label's CustomCommand does: one draw for each page
   * that has glyphs. Returns the number of commands issued.
   */
  static int issuePass(TextLayout layout, List<Texture> pages, Color color, BuildContext out) {
    int issued = 0;
    for (int page = 0; page < pages.size(); page++) {
      Texture texture = pages.get(page);
      Triangles quads =
          of(
              layout,
              page,
              texture,
              (texture.premultiplied() ? color.premultiplied() : color).rgba());
      if (quads.count() > 0) {
        Material material =
            new Material(
                Programs.TEXTURE_COLOR.sharedState(),
                texture,
                BlendFunc.forAlpha(texture.premultiplied()));
        out.issue(
            new CustomCommand(
                out.source(), out.order(), new Action.Draw(material, quads.toPrimitive())));
        issued++;
      }
    }
    return issued;
  }
}
