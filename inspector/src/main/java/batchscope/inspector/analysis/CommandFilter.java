package batchscope.inspector.analysis;

import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Material;
import batchscope.renderer.text.Formatting;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses commands from a frame.
 *
 * @param text words that must each occur in a command's node, type, texture, blend, program or
 *     material ID, in any letter case
 * @param cause only batches that began for this reason, or null for all
 */
public record CommandFilter(String text, @Nullable BreakCause cause) {
  public static final CommandFilter ALL = new CommandFilter("", null);

  public boolean keepsAll() {
    return text.isBlank() && cause == null;
  }

  public IntPredicate in(Frame frame) {
    if (keepsAll()) {
      return command -> true;
    }
    List<String> words = List.of(text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
    Map<Material, String> materials = new HashMap<>();
    return command -> {
      int draw = frame.drawOf(command);
      if (cause != null && (draw < 0 || !frame.draw(draw).causes().contains(cause))) {
        return false;
      }
      FrameCommand each = new FrameCommand(frame, command);
      Material material = each.command().material();
      String about =
          String.join(
              " ",
              each.source().label(),
              each.shortKind(),
              material == null ? "" : materials.computeIfAbsent(material, CommandFilter::describe));
      return words.stream().allMatch(about.toLowerCase(Locale.ROOT)::contains);
    };
  }

  private static String describe(Material material) {
    return String.join(
        " ",
        material.hexId(),
        Objects.toString(material.texture(), ""),
        Formatting.blend(material.blend()),
        material.program().name());
  }
}
