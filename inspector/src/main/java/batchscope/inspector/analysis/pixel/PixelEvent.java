package batchscope.inspector.analysis.pixel;

import batchscope.renderer.text.Formatting;
import org.jspecify.annotations.Nullable;

/**
 * One command's visit to a pixel. Colours are {@code 0xRRGGBBAA}.
 *
 * @param fragments how many were drawn; more than one where the command's triangles overlap
 * @param source the shader's output for the last fragment, before blending; null if it gave none
 */
public record PixelEvent(
    int command,
    PixelOutcome outcome,
    long fragments,
    int before,
    @Nullable Integer source,
    int after) {

  public String result() {
    if (outcome != PixelOutcome.DRAWN) {
      return outcome.words();
    }
    String overlap = fragments > 1 ? ", " + Formatting.count(fragments, "fragment") : "";
    return outcome.words() + overlap + (before == after ? ", without effect" : "");
  }
}
