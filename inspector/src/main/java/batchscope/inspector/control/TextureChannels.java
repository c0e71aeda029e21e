package batchscope.inspector.control;

/** Which part of a texel is shown. */
public enum TextureChannels {
  RGBA,
  RGB,
  R,
  G,
  B,
  A;

  /** Turns {@code 0xRRGGBBAA} into JavaFX's {@code 0xAARRGGBB}. One channel alone is grey. */
  int toArgb(int rgba) {
    return switch (this) {
      case RGBA -> Integer.rotateRight(rgba, 8);
      case RGB -> Integer.rotateRight(rgba | 0xff, 8);
      case R -> grey(rgba >> 24);
      case G -> grey(rgba >> 16);
      case B -> grey(rgba >> 8);
      case A -> grey(rgba);
    };
  }

  private static int grey(int level) {
    return 0xff000000 | ((level & 0xff) * 0x010101);
  }
}
