package batchscope.renderer.frame;

import batchscope.renderer.geometry.Box;
import org.jspecify.annotations.Nullable;

/**
 * The GL state that the engine's own nodes leave alone, but a game's code may change.
 *
 * @param culledFace the GL constant for the faces that go while culling is on
 * @param colorMask bits 0 to 3 let red, green, blue and alpha be written
 * @param viewport null for the whole target
 * @param alphaThreshold only fragments of greater alpha are kept; negative keeps all
 * @param blending null where the material's blend function says it all
 */
public record RasterState(
    CompareFunc depthFunction,
    int culledFace,
    boolean frontIsClockwise,
    int colorMask,
    @Nullable Box viewport,
    float offsetFactor,
    float offsetUnits,
    float alphaThreshold,
    @Nullable Blending blending) {
  public static final int BACK_FACES = 0x405;
  public static final int ALL_CHANNELS = 0xf;
  public static final RasterState DEFAULT =
      new RasterState(CompareFunc.LEQUAL, BACK_FACES, false, ALL_CHANNELS, null, 0, 0, -1, null);

  /**
   * The whole blend equation, as GL constants.
   *
   * @param color the constant colour, {@code 0xRRGGBBAA}
   */
  public record Blending(
      int source,
      int destination,
      int alphaSource,
      int alphaDestination,
      int equation,
      int alphaEquation,
      int color) {}

  /** Returns a copy that blends as its material says, and writes every channel. */
  public RasterState plainlyBlended() {
    return new RasterState(
        depthFunction,
        culledFace,
        frontIsClockwise,
        ALL_CHANNELS,
        viewport,
        offsetFactor,
        offsetUnits,
        alphaThreshold,
        null);
  }

  public RasterState withDepthFunction(CompareFunc function) {
    return new RasterState(
        function,
        culledFace,
        frontIsClockwise,
        colorMask,
        viewport,
        offsetFactor,
        offsetUnits,
        alphaThreshold,
        blending);
  }
}
