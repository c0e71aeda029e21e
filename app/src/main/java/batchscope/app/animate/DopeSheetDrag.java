package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.NAMES;

import batchscope.app.animate.DopeSheetPalette.Role;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.timeline.KeyRange;
import batchscope.scenes.edit.timeline.KeyRef;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;

/** A drag in the dope sheet, from the press to the release. */
interface DopeSheetDrag {
  void follow(Point2D pointer);

  void finish();

  void cancel();

  default void paint(GraphicsContext pen, DopeSheetPalette palette) {}

  /** Moves the playhead. */
  record Scrubbing(DopeSheetModel model, DopeSheetGeometry sheet) implements DopeSheetDrag {
    @Override
    public void follow(Point2D pointer) {
      model.playback.scrub(sheet.nearestFrame(Math.max(NAMES, pointer.getX())));
    }

    @Override
    public void finish() {
      model.playback.seek(model.frame());
    }

    @Override
    public void cancel() {
      finish();
    }
  }

  /** Selects the keys in a box, besides those that are kept. */
  final class BoxSelecting implements DopeSheetDrag {
    private final DopeSheetModel model;
    private final DopeSheetGeometry sheet;
    private final Set<KeyRef> kept;
    private final double startFrame;
    private final double startRow;
    private Rectangle2D box = Rectangle2D.EMPTY;

    BoxSelecting(DopeSheetModel model, DopeSheetGeometry sheet, Set<KeyRef> kept, Point2D start) {
      this.model = model;
      this.sheet = sheet;
      this.kept = kept;
      // The sheet may be scrolled under the drag.
      startFrame = sheet.frameAt(start.getX());
      startRow = start.getY() - sheet.yOf(0);
    }

    @Override
    public void follow(Point2D pointer) {
      Point2D start = new Point2D(sheet.xOf(startFrame), sheet.yOf(0) + startRow);
      box =
          new Rectangle2D(
              Math.min(start.getX(), pointer.getX()),
              Math.min(start.getY(), pointer.getY()),
              Math.abs(start.getX() - pointer.getX()),
              Math.abs(start.getY() - pointer.getY()));
      double first = sheet.frameAt(box.getMinX());
      double last = sheet.frameAt(box.getMaxX());
      Set<KeyRef> keys = new HashSet<>(kept);
      IntStream.rangeClosed(sheet.rowAt(box.getMinY()), sheet.rowAt(box.getMaxY()))
          .mapToObj(model::row)
          .flatMap(Optional::stream)
          .forEach(row -> row.keysBetween(model.timeline.get(), first, last).forEach(keys::add));
      model.keys.set(keys);
    }

    @Override
    public void finish() {
      model.select(model.keys.get());
    }

    @Override
    public void cancel() {
      model.keys.set(kept);
    }

    @Override
    public void paint(GraphicsContext pen, DopeSheetPalette palette) {
      pen.setFill(palette.of(Role.ACCENT, 0.2));
      pen.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }
  }

  /** Changes the timeline by how many frames the pointer has gone, as one step of the history. */
  final class Retiming implements DopeSheetDrag {
    /** With more keys in hand, the canvas and the panes follow only at the release. */
    private static final int MOST_LIVE_KEYS = 500;

    private final DopeSheetModel model;
    private final DopeSheetGeometry sheet;
    private final double startFrame;
    private final IntFunction<KeyRange.Placed> outcome;
    private final Set<KeyRef> keysBefore;
    private final History.Gesture gesture;
    private int distance;

    Retiming(
        DopeSheetModel model,
        DopeSheetGeometry sheet,
        String name,
        Point2D start,
        IntFunction<KeyRange.Placed> outcome) {
      this.model = model;
      this.sheet = sheet;
      this.outcome = outcome;
      startFrame = sheet.frameAt(start.getX());
      keysBefore = model.keys.get();
      gesture = model.history().begin(name);
    }

    @Override
    public void follow(Point2D pointer) {
      int frames = (int) Math.rint(sheet.frameAt(pointer.getX()) - startFrame);
      if (frames != distance && gesture.isActive()) {
        distance = frames;
        KeyRange.Placed placed = outcome.apply(frames);
        model.timeline.set(placed.timeline());
        model.keys.set(placed.keys());
        if (keysBefore.size() <= MOST_LIVE_KEYS) {
          gesture.update(model.storing(placed.timeline()));
        }
      }
    }

    @Override
    public void finish() {
      if (gesture.isActive()) {
        gesture.commitWith(model.storing(model.timeline.get()));
      }
    }

    @Override
    public void cancel() {
      if (gesture.isActive()) {
        gesture.cancel();
        model.keys.set(keysBefore);
      }
    }
  }
}
