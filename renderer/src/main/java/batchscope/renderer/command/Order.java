package batchscope.renderer.command;

/** What decides a command's place in its queue, besides when it was submitted. */
public record Order(float globalZ, Space space) {
  /** A 2D command of global Z 0, which runs in the order of submission. */
  public static final Order DEFAULT = new Order(0, Space.FLAT);

  /** Whether a command counts as 3D. That matters only at global Z 0. */
  public enum Space {
    FLAT,
    OPAQUE,
    TRANSPARENT
  }

  public Order {
    if (Float.isNaN(globalZ)) {
      throw new IllegalArgumentException("global Z must be a number");
    }
  }

  public static Order of(float globalZ) {
    return globalZ == 0 ? DEFAULT : new Order(globalZ, Space.FLAT);
  }

  Order at(float otherZ) {
    return space == Space.FLAT ? of(otherZ) : new Order(otherZ, space);
  }

  public QueueGroup group() {
    if (globalZ != 0) {
      return globalZ < 0 ? QueueGroup.GLOBALZ_NEG : QueueGroup.GLOBALZ_POS;
    }
    return switch (space) {
      case FLAT -> QueueGroup.GLOBALZ_ZERO;
      case OPAQUE -> QueueGroup.OPAQUE_3D;
      case TRANSPARENT -> QueueGroup.TRANSPARENT_3D;
    };
  }
}
