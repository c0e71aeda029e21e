package batchscope.inspector.analysis;

import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.text.Formatting;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a frame costs.
 *
 * @param vertices as the engine's counter has them: 6 for a sprite
 * @param incomplete whether a game's own GL code runs, which may cost more
 */
public record FrameTotals(
    int draws, int commands, long vertices, int textures, long textureBytes, boolean incomplete) {
  public static FrameTotals of(Frame frame) {
    Set<Texture> textures = TextureUse.texturesOf(frame);
    return new FrameTotals(
        frame.drawCount(),
        frame.commandCount(),
        frame.draws().stream().mapToLong(Draw::count).sum(),
        textures.size(),
        textures.stream().mapToLong(Texture::memoryBytes).sum(),
        isIncomplete(frame));
  }

  /** Whether the frame runs a game's own GL code, whose draws are in no count. */
  public static boolean isIncomplete(Frame frame) {
    return IntStream.range(0, frame.commandCount())
        .anyMatch(
            index ->
                frame.command(index) instanceof CustomCommand custom
                    && custom.action().hasUnknownDraws());
  }

  /** Such as {@code 3 draws (incomplete)}. */
  public static String drawsOf(Frame frame) {
    return Formatting.count(frame.drawCount(), "draw") + mark(isIncomplete(frame));
  }

  /** The text to put after a draw count: a mark if it is incomplete, or else nothing. */
  public static String mark(boolean incomplete) {
    return incomplete ? " (incomplete)" : "";
  }

  @Override
  public String toString() {
    return String.join(
        " · ",
        Formatting.count(draws, "draw") + mark(incomplete),
        Formatting.count(vertices, "vertex", "vertices"),
        Formatting.bytes(textureBytes) + " in " + Formatting.count(textures, "texture"));
  }
}
