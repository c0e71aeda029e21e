package batchscope.inspector.analysis;

/** The one colour that a batch has everywhere. */
public final class BatchColors {
  /** Text in this colour, {@code 0xRRGGBBAA}, is legible on every batch colour. */
  public static final int INK = 0x0d1117ff;

  /** Mid-tones, to stand out on dark and light alike, with far-apart hues next to each other. */
  private static final int[] PALETTE = {
    0x4c9be8ff, 0xf08c3aff, 0x3fb68bff, 0xe86fa6ff, 0xc4b032ff, 0x9d86f0ff,
    0xf07167ff, 0x35b8cfff, 0xc99a6bff, 0xcf7de0ff, 0x84bd45ff, 0xdb8a94ff
  };

  private BatchColors() {}

  /** The opaque colour of a draw, as {@code 0xRRGGBBAA}. */
  public static int of(int draw) {
    return PALETTE[Math.floorMod(draw, PALETTE.length)];
  }
}
