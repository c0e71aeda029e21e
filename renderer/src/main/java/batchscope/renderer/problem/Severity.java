package batchscope.renderer.problem;

import java.util.Locale;

/** How much a problem matters, worst first. */
public enum Severity {
  /** Something cannot be drawn, or the game will fail. */
  ERROR,
  /** The picture is probably not what its author meant. */
  WARNING,
  /** Draw calls are wasted. */
  HINT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
