package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.replay.ReplayCheck;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import java.util.List;
import java.util.Optional;

/** The game's own picture of the frame, and where the replay differs from it. */
final class GamePicture {
  private static final int MAGENTA = 0xff00ffff;

  private GamePicture() {}

  static OverlayLegend paintScreenshot(OverlayTarget overlayTarget) {
    Optional<Pixels> screenshot = overlayTarget.frame().game().map(GameRecord::screenshot);
    if (screenshot.isEmpty() || overlayTarget.replay().target() != null) {
      return unavailable(overlayTarget);
    }
    overlayTarget.backend().begin(overlayTarget.frame());
    overlayTarget.backend().write(null, 0, 0, screenshot.get());
    return new OverlayLegend("The whole frame, as the game showed it", List.of(), List.of());
  }

  static OverlayLegend paintDifference(OverlayTarget overlayTarget) {
    Optional<PictureDiff> difference =
        ReplayCheck.of(overlayTarget.backend(), overlayTarget.frame());
    if (difference.isEmpty() || overlayTarget.replay().target() != null) {
      return unavailable(overlayTarget);
    }
    overlayTarget.backend().write(null, 0, 0, difference.get().picture());
    return new OverlayLegend(
        "Whole replay and screenshot: " + difference.get().summary(),
        List.of(new OverlayLegend.Key(MAGENTA, "differs")),
        List.of());
  }

  private static OverlayLegend unavailable(OverlayTarget overlayTarget) {
    overlayTarget.replay().draw(overlayTarget.backend());
    String why =
        overlayTarget.frame().game().map(GameRecord::screenshot).isPresent()
            ? "The screenshot shows the window, not this render texture"
            : "Only a capture of a running game has a screenshot";
    return new OverlayLegend(why, List.of(), List.of());
  }
}
