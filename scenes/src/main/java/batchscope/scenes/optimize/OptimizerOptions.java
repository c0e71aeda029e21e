package batchscope.scenes.optimize;

/**
 * What the user may choose.
 *
 * @param reorders whether siblings may change places
 * @param maxSide the most pixels along a side of a sheet
 */
public record OptimizerOptions(boolean reorders, int maxSide) {
  /** The largest texture that every device takes. */
  public static final int USUAL_MAX_SIDE = 2048;

  public static final OptimizerOptions DEFAULT = new OptimizerOptions(false, USUAL_MAX_SIDE);
}
