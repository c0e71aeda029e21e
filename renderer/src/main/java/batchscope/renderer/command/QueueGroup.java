package batchscope.renderer.command;

/** The five groups of a queue, in the order of execution, and the GL state that each sets. */
public enum QueueGroup {
  /** Global Z below 0, in ascending order. */
  GLOBALZ_NEG,
  /** Unsorted. */
  OPAQUE_3D,
  /** Far to near. */
  TRANSPARENT_3D,
  /** Unsorted. */
  GLOBALZ_ZERO,
  /** Global Z above 0, in ascending order. */
  GLOBALZ_POS;

  public boolean is3D() {
    return this == OPAQUE_3D || this == TRANSPARENT_3D;
  }

  public boolean testsDepth(boolean depthTestFor2D) {
    return is3D() || depthTestFor2D;
  }

  public boolean writesDepth(boolean depthTestFor2D) {
    return is3D() ? this == OPAQUE_3D : depthTestFor2D;
  }

  public boolean cullsBackFaces() {
    return is3D();
  }

  /** Whether the group begins with blending on. A command's own blend function overrides it. */
  public boolean blends() {
    return this != OPAQUE_3D;
  }

  /** Its bit in a set of groups. */
  @SuppressWarnings("EnumOrdinal") // No file holds such a set.
  public byte bit() {
    return (byte) (1 << ordinal());
  }
}
