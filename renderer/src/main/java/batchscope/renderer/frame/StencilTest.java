package batchscope.renderer.frame;

/** OpenGL's stencil test, for both faces. */
public record StencilTest(
    CompareFunc function,
    int reference,
    int readMask,
    Operation onFail,
    Operation onDepthFail,
    Operation onPass,
    int writeMask) {
  static final int ALL_BITS = 0xff;

  /** Passes everything, and leaves all bits open to a clear. */
  public static final StencilTest OFF =
      new StencilTest(
          CompareFunc.ALWAYS,
          0,
          ALL_BITS,
          Operation.KEEP,
          Operation.KEEP,
          Operation.KEEP,
          ALL_BITS);

  /** What becomes of the stored value. */
  public enum Operation {
    KEEP(0x1e00),
    ZERO(0),
    REPLACE(0x1e01),
    INCR(0x1e02),
    DECR(0x1e03),
    INVERT(0x150a),
    INCR_WRAP(0x8507),
    DECR_WRAP(0x8508);

    private final int glValue;

    Operation(int glValue) {
      this.glValue = glValue;
    }

    public int glValue() {
      return glValue;
    }
  }

  /** The test that the engine's clips use in each phase. */
  static StencilTest ofClip(StencilState.Phase phase, int level, boolean inverted) {
    int bit = 1 << Math.min(level, StencilState.LEVELS);
    if (phase == StencilState.Phase.CLIP) {
      int bits = (bit | (bit - 1)) & ALL_BITS;
      return new StencilTest(
          CompareFunc.EQUAL, bits, bits, Operation.KEEP, Operation.KEEP, Operation.KEEP, 0);
    }
    // Every fragment fails, so it draws no colour, and the failure writes the bit.
    boolean sets = (phase == StencilState.Phase.SHAPE) != inverted;
    int own = bit & ALL_BITS;
    return new StencilTest(
        CompareFunc.NEVER,
        own,
        own,
        sets ? Operation.REPLACE : Operation.ZERO,
        Operation.KEEP,
        Operation.KEEP,
        own);
  }

  public boolean passes(int stored) {
    return function.passes(reference & readMask & ALL_BITS, stored & readMask);
  }

  /** The stored value after a fragment that the depth test lets through. */
  public int after(int stored) {
    int written =
        switch (passes(stored) ? onPass : onFail) {
          case KEEP -> stored;
          case ZERO -> 0;
          case REPLACE -> reference;
          case INCR -> Math.min(stored + 1, ALL_BITS);
          case DECR -> Math.max(stored - 1, 0);
          case INVERT -> ~stored;
          case INCR_WRAP -> stored + 1;
          case DECR_WRAP -> stored - 1;
        };
    return ((written & writeMask) | (stored & ~writeMask)) & ALL_BITS;
  }
}
