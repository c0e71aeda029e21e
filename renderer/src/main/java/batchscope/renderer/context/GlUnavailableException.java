package batchscope.renderer.context;

import org.jspecify.annotations.Nullable;

/** This machine has no usable OpenGL. The message says why, and how to mend it. */
public final class GlUnavailableException extends Exception {
  private final String reason;
  private final String remedy;

  GlUnavailableException(String reason, String remedy, @Nullable Throwable cause) {
    super("OpenGL 3.3 is not available: " + reason + ". " + remedy, cause);
    this.reason = reason;
    this.remedy = remedy;
  }

  /** What failed, as a clause. */
  public String reason() {
    return reason;
  }

  /** What the user can do about it, in sentences. */
  public String remedy() {
    return remedy;
  }
}
