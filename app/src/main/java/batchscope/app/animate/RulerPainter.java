package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.DRAWS;
import static batchscope.app.animate.DopeSheetGeometry.LANE;
import static batchscope.app.animate.DopeSheetGeometry.NAMES;
import static batchscope.app.animate.DopeSheetGeometry.RULER;

import batchscope.app.animate.DopeSheetPalette.Role;
import batchscope.app.document.Document;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.tree.playback.DrawCallCurve;
import batchscope.scenes.tree.timeline.AnimationClip;
import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** Draws what lies above the rows: the ruler, the clips and the draw calls; and the playhead. */
final class RulerPainter {
  private static final double LEAST_LABEL_GAP = 48;
  private static final double LEAST_TICK_GAP = 7;

  private final GraphicsContext pen;
  private final DopeSheetPalette palette;
  private final DopeSheetGeometry sheet;
  private final DopeSheetModel model;

  RulerPainter(
      GraphicsContext pen,
      DopeSheetPalette palette,
      DopeSheetGeometry sheet,
      DopeSheetModel model) {
    this.pen = pen;
    this.palette = palette;
    this.sheet = sheet;
    this.model = model;
  }

  void paint() {
    pen.setFill(palette.of(Role.BAND));
    pen.fillRect(NAMES, 0, sheet.width, sheet.rowsTop());
    ticks();
    clips();
    draws();
    pastTheEnd();
    playhead();
  }

  private void ticks() {
    pen.setFill(palette.of(Role.LINE));
    everyStep(LEAST_TICK_GAP, frame -> pen.fillRect(Math.floor(sheet.xOf(frame)), RULER - 5, 1, 4));
    pen.setFill(palette.of(Role.MUTED));
    pen.setTextAlign(TextAlignment.CENTER);
    everyStep(
        LEAST_LABEL_GAP,
        frame -> {
          pen.fillRect(Math.floor(sheet.xOf(frame)), RULER - 6, 1, 5);
          int playhead = model.playback.frame().get();
          if (playhead < 0
              || Math.abs(sheet.xOf(frame) - sheet.xOf(playhead)) > LEAST_LABEL_GAP / 2) {
            pen.fillText(String.valueOf((long) frame), sheet.xOf(frame), 9);
          }
        });
    pen.setTextAlign(TextAlignment.LEFT);
  }

  private void everyStep(double leastGap, DoubleConsumer action) {
    long step = sheet.stepOf(leastGap);
    for (long frame = sheet.nearestFrame(NAMES) / step * step;
        sheet.xOf((double) frame) < sheet.width;
        frame += step) {
      action.accept((double) frame);
    }
  }

  private void clips() {
    List<AnimationClip> clips = model.timeline.get().animations();
    if (clips.isEmpty()) {
      pen.setFill(palette.of(Role.MUTED));
      pen.fillText("Drag here to make a named clip", NAMES + 24, RULER + LANE / 2);
    }
    for (int i = 0; i < clips.size(); i++) {
      AnimationClip clip = clips.get(i);
      Rectangle2D box = sheet.boxOf(i, clip);
      double left = Math.max(NAMES - 4, box.getMinX());
      double width = Math.min(sheet.width + 4, box.getMaxX()) - left;
      if (width > 0) {
        boolean chosen = clip.name().equals(model.playback.clip().get().name());
        pen.setFill(palette.of(Role.ACCENT, chosen ? 0.55 : 0.25));
        pen.fillRoundRect(left + 1, box.getMinY() + 1, width - 1, LANE - 3, 6, 6);
        pen.setFill(palette.of(Role.TEXT));
        pen.fillText(
            RowPainter.shortened(clip.name(), width - 10), left + 7, box.getMinY() + LANE / 2 - 1);
      }
    }
  }

  /** Each column shows the most of its frames, so that no spike is lost. */
  private void draws() {
    DrawCallCurve curve = model.playback.curve().getValue();
    if (curve == null) {
      return;
    }
    int last = Math.max(model.timeline.get().duration(), model.playback.clip().get().end());
    double unit = (DRAWS - 5) / Math.max(1, curve.peak().drawCalls());
    double end = Math.min(sheet.width, sheet.xOf(last));
    double start = Math.floor(Math.max(NAMES, sheet.xOf(0)));
    boolean varies = curve.varies();
    int level = drawsInColumn(curve, start);
    for (double x = start + 1; start < end; x++) {
      int draws = drawsInColumn(curve, x);
      if (draws != level || x >= end) {
        boolean peak = level == curve.peak().drawCalls() && varies;
        double top = Math.rint(sheet.rowsTop() - 1 - level * unit);
        pen.setFill(palette.of(peak ? Role.PEAK : Role.MUTED, 0.22));
        pen.fillRect(start, top, x - start, sheet.rowsTop() - top);
        pen.setFill(palette.of(peak ? Role.PEAK : Role.MUTED));
        pen.fillRect(start, top, x - start, 1);
        if (x - start > 28) {
          pen.fillText(Formatting.whole(level), start + 5, sheet.rowsTop() - 9);
        }
        start = x;
        level = draws;
      }
    }
  }

  private int drawsInColumn(DrawCallCurve curve, double x) {
    return curve.drawsAt(curve.worst(sheet.nearestFrame(x), sheet.nearestFrame(x + 1)));
  }

  private void pastTheEnd() {
    double end = Math.floor(sheet.xOf(model.timeline.get().duration()));
    pen.setFill(palette.of(Role.MUTED, 0.08));
    pen.fillRect(Math.max(NAMES, end), 0, sheet.width, sheet.height);
  }

  private void playhead() {
    int frame = model.playback.frame().get();
    if (frame >= 0) {
      double x = Math.floor(sheet.xOf(frame));
      String number = String.valueOf(frame);
      double width = 10 + 7 * number.length();
      pen.setFill(palette.of(Role.PLAYHEAD));
      pen.fillRect(x, 2, 1, sheet.height);
      pen.fillRoundRect(x - width / 2, 1, width + 1, 16, 6, 6);
      pen.setFill(palette.of(Role.ON_PLAYHEAD));
      pen.setTextAlign(TextAlignment.CENTER);
      pen.fillText(number, x + 0.5, 9);
      pen.setTextAlign(TextAlignment.LEFT);
    }
  }

  /** Comes last, over whatever has scrolled to the left. */
  void paintHeadings() {
    pen.setFill(palette.of(Role.BAND));
    pen.fillRect(0, 0, NAMES - 1, sheet.rowsTop());
    pen.setFill(palette.of(Role.LINE));
    for (double y : List.of(RULER, sheet.drawsTop(), sheet.rowsTop())) {
      pen.fillRect(0, y - 1, sheet.width, 1);
    }
    heading("Time", time(), RULER / 2);
    heading("Clips", "", RULER + LANE / 2 - 1);
    heading("Draws", drawsNow(), sheet.drawsTop() + DRAWS / 2);
  }

  private String time() {
    int frame = model.playback.frame().get();
    return frame < 0
        ? "stored pose"
        : Formatting.fixed(model.timeline.get().secondsAt(frame), 2) + " s";
  }

  private String drawsNow() {
    Document open = model.document.getValue();
    DrawCallCurve curve = model.playback.curve().getValue();
    if (open == null) {
      return "";
    }
    String now = Formatting.whole(open.inspection().frame().drawCount());
    return curve == null ? now : now + " now · peak " + Formatting.whole(curve.peak().drawCalls());
  }

  private void heading(String title, String value, double y) {
    pen.setFill(palette.of(Role.MUTED));
    pen.fillText(title, 8, y);
    pen.setFill(palette.of(Role.TEXT));
    pen.setTextAlign(TextAlignment.RIGHT);
    pen.fillText(value, NAMES - 8, y);
    pen.setTextAlign(TextAlignment.LEFT);
  }
}
