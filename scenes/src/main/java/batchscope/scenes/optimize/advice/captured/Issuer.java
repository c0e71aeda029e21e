package batchscope.scenes.optimize.advice.captured;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The engine's node behind a command, told by how it draws, since games subclass them all. */
public enum Issuer {
  SPRITE,
  /** A Sprite inside a widget, which is given its image through that widget. */
  WIDGET_IMAGE,
  PARTICLES,
  BITMAP_TEXT,
  TRUE_TYPE_TEXT,
  SYSTEM_TEXT,
  OTHER;

  private static final Set<Integer> QUAD_OR_NINE_SLICE_VERTICES = Set.of(4, 16);

  /** Their cells count from the corner of the texture. */
  private static final Pattern GRID_OF_CELLS = Pattern.compile("Atlas|TMX|TileMap|BatchNode");

  static Issuer of(RenderCommand command, GameNode node, @Nullable GameNode parent) {
    Material material = command.material();
    Texture texture = material == null ? null : material.texture();
    if (texture == null || GRID_OF_CELLS.matcher(node.className()).find()) {
      return OTHER;
    }
    if (isLabel(node)) {
      return command instanceof TrianglesCommand ? BITMAP_TEXT : TRUE_TYPE_TEXT;
    }
    if (parent != null && isLabel(parent) && node.role().equals(CapturedNode.PART)) {
      return SYSTEM_TEXT;
    }
    if (!node.properties().containsKey("Texture") && !node.className().endsWith("Scale9Sprite")) {
      return OTHER;
    }
    if (command.type() == CommandType.QUAD) {
      return PARTICLES;
    }
    boolean inWidget = node.role().equals(CapturedNode.PROTECTED);
    return isSprite(command) ? (inWidget ? WIDGET_IMAGE : SPRITE) : OTHER;
  }

  /** Without a tree, glyphs cannot be told from particles. */
  static Issuer of(RenderCommand command) {
    return isSprite(command) ? SPRITE : OTHER;
  }

  private static boolean isLabel(GameNode node) {
    return node.properties().containsKey("Text");
  }

  /** Any other number of vertices is a polygon, whose UVs no sprite frame can move. */
  private static boolean isSprite(RenderCommand command) {
    return command instanceof TrianglesCommand triangles
        && triangles.type() == CommandType.TRIANGLES
        && QUAD_OR_NINE_SLICE_VERTICES.contains(triangles.geometry().vertexCount());
  }

  public boolean isSprite() {
    return this == SPRITE || this == WIDGET_IMAGE;
  }
}
