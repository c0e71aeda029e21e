package batchscope.inspector.analysis;

import static java.util.stream.Collectors.joining;

import batchscope.renderer.frame.RasterState;
import batchscope.renderer.frame.StencilTest;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The GL state that only a game's own code changes, as text. What is as usual is left out. */
final class RasterFacts {
  private static final String CHANNELS = "RGBA";
  private static final Map<Integer, String> EQUATIONS =
      Map.of(
          0x8006,
          "add",
          0x8007,
          "min",
          0x8008,
          "max",
          0x800a,
          "subtract",
          0x800b,
          "reverse subtract");

  private RasterFacts() {}

  static List<CommandFact> of(RasterState raster) {
    List<CommandFact> facts = new ArrayList<>();
    if (raster.viewport() != null) {
      facts.add(new CommandFact("Viewport", raster.viewport().toString()));
    }
    if (raster.colorMask() != RasterState.ALL_CHANNELS) {
      String written =
          IntStream.range(0, CHANNELS.length())
              .filter(i -> ((raster.colorMask() >> i) & 1) != 0)
              .mapToObj(i -> CHANNELS.substring(i, i + 1))
              .collect(joining());
      facts.add(new CommandFact("Writes colour", written.isEmpty() ? Formatting.NONE : written));
    }
    if (raster.alphaThreshold() >= 0) {
      facts.add(
          new CommandFact("Alpha test", "above " + Formatting.exact(raster.alphaThreshold())));
    }
    if (raster.offsetFactor() != 0 || raster.offsetUnits() != 0) {
      facts.add(
          new CommandFact(
              "Polygon offset",
              Formatting.exact(raster.offsetFactor())
                  + ", "
                  + Formatting.exact(raster.offsetUnits())));
    }
    RasterState.Blending blending = raster.blending();
    if (blending != null) {
      facts.add(
          new CommandFact(
              "Colour blend",
              words(blending.source(), blending.destination(), blending.equation()),
              "constant " + Formatting.color(blending.color())));
      facts.add(
          new CommandFact(
              "Alpha blend",
              words(
                  blending.alphaSource(), blending.alphaDestination(), blending.alphaEquation())));
    }
    return facts;
  }

  static String words(StencilTest test) {
    return "%s %d under mask %02x; fail %s, depth fail %s, pass %s; writes %02x"
        .formatted(
            test.function(),
            test.reference(),
            test.readMask(),
            test.onFail(),
            test.onDepthFail(),
            test.onPass(),
            test.writeMask());
  }

  private static String words(int source, int destination, int equation) {
    return factor(source)
        + ", "
        + factor(destination)
        + ", "
        + EQUATIONS.getOrDefault(equation, hex(equation));
  }

  private static String factor(int constant) {
    return BlendFactor.ofGlValue(constant).map(BlendFactor::name).orElse(hex(constant));
  }

  private static String hex(int constant) {
    return "0x" + Integer.toHexString(constant);
  }
}
