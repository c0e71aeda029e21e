package batchscope.inspector.analysis;

import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import java.util.List;

/**
 * What a frame costs.
 *
 * @param vertices as the engine's counter has them: 6 for a sprite
 */
public record Totals(int draws, int commands, long vertices, int textures, long textureBytes) {
  public static Totals of(Frame frame) {
    List<TextureUse> textures = TextureUse.of(frame);
    return new Totals(
        frame.drawCount(),
        frame.commandCount(),
        frame.draws().stream().mapToLong(Draw::count).sum(),
        textures.size(),
        textures.stream().mapToLong(use -> use.texture().memoryBytes()).sum());
  }

  @Override
  public String toString() {
    return String.join(
        " · ",
        Words.count(draws, "draw"),
        Words.count(vertices, "vertex", "vertices"),
        Words.bytes(textureBytes) + " in " + Words.count(textures, "texture"));
  }
}
