package batchscope.renderer.gl;

import batchscope.renderer.frame.DrawState;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import java.util.function.UnaryOperator;

/**
 * What {@link GlBackend#drawAs} changes. Geometry, textures, uniforms and target stay the frame's.
 *
 * @param shading gives the program to use for the draw's own; the same one each time, or it is
 *     built again
 * @param color {@code 0xRRGGBBAA}, for that program's {@link #COLOR}
 */
public record DrawStyle(
    UnaryOperator<Program> shading,
    int color,
    BlendFunc blend,
    DrawState state,
    boolean wireframe) {
  /** The name of the {@code vec4} uniform that receives the colour. */
  public static final String COLOR = CoreProfileSource.PREFIX + "styleColor";

  public DrawStyle(UnaryOperator<Program> shading, int color, BlendFunc blend, DrawState state) {
    this(shading, color, blend, state, false);
  }

  /** Makes a style that keeps the draw's own program. */
  public DrawStyle(BlendFunc blend, DrawState state) {
    this(UnaryOperator.identity(), 0, blend, state);
  }

  /** A game's own blend equation and colour mask hold only while the draw keeps its colours. */
  DrawState stateFor(Material own) {
    boolean keepsColors =
        blend.equals(own.blend()) && shading.apply(own.program()) == own.program();
    return keepsColors ? state : state.withRaster(state.raster().plainlyBlended());
  }
}
