package batchscope.app.attach;

import batchscope.app.game.FrameCounts;
import batchscope.renderer.text.Formatting;

/** What the live graph can show. */
public enum CountSeries {
  DRAWS("Draws"),
  VERTICES("Vertices"),
  TEXTURES("Textures"),
  TIME("Frame time");

  private final String title;

  CountSeries(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public int of(FrameCounts frame) {
    return switch (this) {
      case DRAWS -> frame.draws();
      case VERTICES -> frame.vertices();
      case TEXTURES -> frame.textureKilobytes();
      case TIME -> frame.microseconds();
    };
  }

  public String inWords(FrameCounts frame) {
    return switch (this) {
      case DRAWS ->
          Formatting.whole(frame.draws())
              + " (engine "
              + Formatting.whole(frame.engineDraws())
              + ")";
      case VERTICES -> Formatting.whole(frame.vertices());
      case TEXTURES -> Formatting.bytes(1024L * frame.textureKilobytes());
      case TIME -> Formatting.fixed(frame.microseconds() / 1000.0, 1) + " ms";
    };
  }
}
