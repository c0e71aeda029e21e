package batchscope.scenes.asset.font;

/** Where each line sits between a label's sides. */
public enum HorizontalAlignment {
  LEFT,
  CENTER,
  RIGHT;

  /** How much of the {@code spare} width goes to the left of a line. */
  float before(float spare) {
    return switch (this) {
      case LEFT -> 0;
      case CENTER -> spare / 2;
      case RIGHT -> spare;
    };
  }
}
