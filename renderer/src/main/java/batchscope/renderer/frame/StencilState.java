package batchscope.renderer.frame;

import batchscope.renderer.command.Source;

/**
 * The use of the stencil buffer by the innermost clip.
 *
 * @param level the clip's bit, counted from 0 for the outermost
 * @param test what OpenGL is told
 */
public record StencilState(
    Source clip, Phase phase, int level, boolean inverted, float alphaThreshold, StencilTest test) {
  /** The bits of the stencil buffer. Clips nested deeper clip nothing. */
  public static final int LEVELS = 8;

  /** The steps of a clip. */
  public enum Phase {
    /** The full-screen quad clears the bit, or sets it if the clip is inverted. */
    RESET,
    /** The shape flips the bit, without drawing colour. */
    SHAPE,
    /** Content passes where this bit and all lower ones are set. */
    CLIP,
    /** A game's own use of the stencil, which follows none of these steps. */
    OWN
  }

  /** A step of one of the engine's clips. */
  public StencilState(Source clip, Phase phase, int level, boolean inverted, float alphaThreshold) {
    this(clip, phase, level, inverted, alphaThreshold, StencilTest.ofClip(phase, level, inverted));
  }

  StencilState in(Phase next) {
    return new StencilState(clip, next, level, inverted, alphaThreshold);
  }

  /** Whether fragments at or below the threshold are discarded. */
  public boolean testsAlpha() {
    return phase == Phase.SHAPE && alphaThreshold < 1;
  }
}
