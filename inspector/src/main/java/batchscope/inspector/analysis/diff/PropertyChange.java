package batchscope.inspector.analysis.diff;

/** One property with two values, as users read them. */
public record PropertyChange(String property, String before, String after) {
  @Override
  public String toString() {
    return property + ": " + before + " → " + after;
  }
}
