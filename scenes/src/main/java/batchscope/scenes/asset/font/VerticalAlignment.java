package batchscope.scenes.asset.font;

/** Where the lines sit in a label of fixed height. */
public enum VerticalAlignment {
  TOP,
  CENTER,
  BOTTOM;

  /** How much of the {@code spare} height goes above the text. */
  public float before(float spare) {
    return switch (this) {
      case TOP -> 0;
      case CENTER -> spare / 2;
      case BOTTOM -> spare;
    };
  }
}
