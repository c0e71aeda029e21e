package batchscope.inspector.analysis.pixel;

/** What came of a command at a pixel. Of several rejections, the first in this order is given. */
public enum PixelOutcome {
  DRAWN("Drawn"),
  CLEARED("Cleared the target"),
  STENCIL_SHAPE("Shapes a clip; draws no colour"),
  CALLBACK("Callback; its draws are unknown"),
  SWITCHED_OFF("Switched off"),
  CULLED("Rejected: back face"),
  SCISSORED("Rejected by the scissor"),
  DISCARDED("Discarded by the shader or alpha test"),
  STENCIL_FAILED("Rejected by the stencil"),
  DEPTH_FAILED("Rejected by the depth test");

  private final String words;

  PixelOutcome(String words) {
    this.words = words;
  }

  public boolean isRejection() {
    return compareTo(CULLED) >= 0;
  }

  String words() {
    return words;
  }
}
