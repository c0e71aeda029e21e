package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.NAMES;
import static batchscope.app.animate.DopeSheetGeometry.ROW;

import batchscope.app.animate.DopeSheetPalette.Role;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Track;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import javafx.scene.canvas.GraphicsContext;

/** Draws the rows that are in view. Its work is bounded by pixels, however many keys there are. */
final class RowPainter {
  /** The widths of a node row's arrow, at its start, and of its + at the end of the names. */
  static final double BUTTON = 22;

  private static final double LETTER = 6.5;
  private static final double KEY = 5;

  private final GraphicsContext pen;
  private final DopeSheetPalette palette;
  private final DopeSheetGeometry sheet;
  private final DopeSheetModel model;

  RowPainter(
      GraphicsContext pen,
      DopeSheetPalette palette,
      DopeSheetGeometry sheet,
      DopeSheetModel model) {
    this.pen = pen;
    this.palette = palette;
    this.sheet = sheet;
    this.model = model;
  }

  static String shortened(String text, double room) {
    int letters = (int) (room / LETTER);
    if (text.length() <= letters) {
      return text;
    }
    return letters < 2 ? "" : text.substring(0, letters - 1) + "…";
  }

  private void eachInView(ObjDoubleConsumer<DopeSheetRow> painter) {
    for (int i = sheet.rowAt(sheet.rowsTop()); sheet.yOf(i) < sheet.height; i++) {
      double top = sheet.yOf(i);
      model.row(i).ifPresent(row -> painter.accept(row, top));
    }
  }

  void paintKeys() {
    eachInView(this::keys);
  }

  /** Covers whatever has scrolled to the left. */
  void paintNames() {
    pen.setFill(palette.of(Role.GROUND));
    pen.fillRect(0, sheet.rowsTop(), NAMES, sheet.height);
    eachInView(this::name);
    pen.setFill(palette.of(Role.LINE));
    pen.fillRect(NAMES - 1, 0, 1, sheet.height);
  }

  private void band(DopeSheetRow row, double top, double left, double width) {
    if (row.channel() == null) {
      boolean selected = model.nodes.get().contains(row.node().id());
      pen.setFill(palette.of(selected ? Role.HIGHLIGHT : Role.BAND));
      pen.fillRect(left, top, width, ROW);
    }
  }

  private void name(DopeSheetRow row, double top) {
    band(row, top, 0, NAMES);
    double y = top + ROW / 2;
    pen.setFill(palette.of(Role.MUTED));
    if (row.channel() != null) {
      pen.fillText(row.title(), BUTTON + 10, y);
      return;
    }
    if (model.isFolded(row.node())) {
      pen.fillPolygon(new double[] {9, 14, 9}, new double[] {y - 4, y, y + 4}, 3);
    } else {
      pen.fillPolygon(new double[] {7, 15, 11}, new double[] {y - 2, y - 2, y + 3}, 3);
    }
    pen.fillRect(NAMES - 17, y, 9, 1);
    pen.fillRect(NAMES - 13, y - 4, 1, 9);
    pen.setFill(palette.of(Role.TEXT));
    pen.fillText(shortened(row.title(), NAMES - 2 * BUTTON), BUTTON, y);
  }

  private void keys(DopeSheetRow row, double top) {
    band(row, top, NAMES, sheet.width);
    double y = top + ROW / 2;
    BitSet columns = new BitSet();
    BitSet selected = new BitSet();
    for (Track<?> track : row.tracks(model.timeline.get())) {
      List<? extends Keyframe<?>> keys = inView(track);
      if (row.channel() != null) {
        spans(keys, track.channel(), y);
      }
      for (Keyframe<?> key : keys) {
        double x = sheet.xOf(key.frame());
        if (x >= 0 && x < sheet.width + KEY) {
          columns.set((int) x);
          if (model.keys.get().contains(KeyRef.of(track, key))) {
            selected.set((int) x);
          }
        }
      }
    }
    columns.andNot(selected);
    boolean steps = row.channel() != null && !row.channel().tweens();
    pen.setFill(palette.of(row.channel() == null ? Role.MUTED : Role.TEXT));
    marks(columns, y, steps);
    pen.setFill(palette.of(Role.SELECTED));
    marks(selected, y, steps);
  }

  /** With one more at each end, for the lines that lead out of view. */
  private List<? extends Keyframe<?>> inView(Track<?> track) {
    int first = track.indexAt(sheet.nearestFrame(NAMES) - 1);
    int last = track.indexAt(sheet.nearestFrame(sheet.width)) + 1;
    return track.keys().subList(first, Math.min(track.keys().size(), last + 1));
  }

  /** A line where the value travels, in colour where it is eased; or what a stepping key says. */
  private void spans(List<? extends Keyframe<?>> keys, Channel<?> channel, double y) {
    for (int i = 0; i < keys.size(); i++) {
      Keyframe<?> key = keys.get(i);
      Keyframe<?> next = i + 1 < keys.size() ? keys.get(i + 1) : null;
      double left = Math.max(0, sheet.xOf(key.frame()));
      double width =
          Math.min(sheet.width, next == null ? sheet.width : sheet.xOf(next.frame())) - left;
      if (width < 2 * KEY) {
        continue;
      }
      if (!channel.tweens()) {
        pen.setFill(palette.of(Role.MUTED));
        pen.fillText(shortened(caption(key.value()), width - 3 * KEY), left + 2 * KEY, y);
      } else if (next != null && key.tween() && !key.value().equals(next.value())) {
        boolean eased = key.easing().curve() != Easing.Curve.LINEAR;
        pen.setFill(eased ? palette.of(Role.ACCENT) : palette.of(Role.MUTED, 0.6));
        pen.fillRect(left, y - 1, width, 2);
      }
    }
  }

  private static String caption(Object value) {
    if (value instanceof Picture picture) {
      return (picture.frame().isEmpty() ? picture.image() : picture.frame())
          .replaceFirst(".*/", "");
    }
    if (value instanceof InnerAction cue) {
      return CueFields.describe(cue);
    }
    if (value instanceof BlendFunc blend) {
      return Formatting.blend(blend);
    }
    return value instanceof Boolean shown ? (shown ? "shown" : "hidden") : value.toString();
  }

  /** Diamonds, or squares for values that step. Keys too close for that become a bar. */
  private void marks(BitSet columns, double y, boolean steps) {
    for (int x = columns.nextSetBit(0); x >= 0; x = columns.nextSetBit(x + 1)) {
      int first = x;
      for (int next = columns.nextSetBit(x + 1);
          next >= 0 && next - x < 3;
          next = columns.nextSetBit(x + 1)) {
        x = next;
      }
      int next = columns.nextSetBit(x + 1);
      int previous = columns.previousSetBit(first - 1);
      if (x > first || (next >= 0 && previous >= 0 && next - previous <= 2 * KEY)) {
        pen.fillRect(first, y - KEY, x - first + 2, 2 * KEY);
      } else if (steps) {
        pen.fillRect(x - 3, y - 4, 7, 8);
      } else {
        double middle = x + 0.5;
        pen.fillPolygon(
            new double[] {middle - KEY, middle, middle + KEY, middle},
            new double[] {y, y - KEY, y, y + KEY},
            4);
      }
    }
  }
}
