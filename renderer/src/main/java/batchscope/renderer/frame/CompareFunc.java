package batchscope.renderer.frame;

/** How a depth or stencil test compares a new value with the stored one. */
public enum CompareFunc {
  NEVER(0x200),
  LESS(0x201),
  EQUAL(0x202),
  LEQUAL(0x203),
  GREATER(0x204),
  NOTEQUAL(0x205),
  GEQUAL(0x206),
  ALWAYS(0x207);

  private final int glValue;

  CompareFunc(int glValue) {
    this.glValue = glValue;
  }

  public int glValue() {
    return glValue;
  }

  /** The low three bits of the GL constant let less, equal and greater pass. */
  public boolean passes(int value, int stored) {
    return (glValue & (value < stored ? 1 : value == stored ? 2 : 4)) != 0;
  }
}
