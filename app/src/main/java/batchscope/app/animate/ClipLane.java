package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.LANE;
import static batchscope.app.animate.DopeSheetGeometry.NAMES;

import batchscope.app.action.MenuEntry;
import batchscope.app.action.UiAction;
import batchscope.scenes.edit.timeline.ClipEdits;
import batchscope.scenes.edit.timeline.KeyRange;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Pane;

/** The mouse on the clips: making, moving, resizing, naming and choosing them. */
final class ClipLane {
  private static final double EDGE = 5;
  private static final double LEAST_NAME_WIDTH = 120;

  private final DopeSheetModel model;
  private final DopeSheetGeometry sheet;
  private final Pane area;

  ClipLane(DopeSheetModel model, DopeSheetGeometry sheet, Pane area) {
    this.model = model;
    this.sheet = sheet;
    this.area = area;
  }

  private List<AnimationClip> clips() {
    return model.timeline.get().animations();
  }

  private Rectangle2D box(int index) {
    return sheet.boxOf(index, clips().get(index));
  }

  /** The index of the clip on top at a point. */
  OptionalInt at(Point2D point) {
    return IntStream.range(0, clips().size()).filter(i -> box(i).contains(point)).max();
  }

  boolean isOnEdge(Point2D point) {
    return at(point).stream().anyMatch(i -> isOnStart(i, point) || isOnEnd(i, point));
  }

  private boolean isOnStart(int index, Point2D point) {
    return point.getX() - box(index).getMinX() < EDGE && !isOnEnd(index, point);
  }

  private boolean isOnEnd(int index, Point2D point) {
    return box(index).getMaxX() - point.getX() < EDGE;
  }

  DopeSheetDrag drag(Point2D start) {
    Timeline timeline = model.timeline.get();
    OptionalInt held = at(start);
    if (held.isEmpty()) {
      int from = sheet.nearestFrame(start.getX());
      return dragging(
          "Add Clip",
          start,
          by ->
              ClipEdits.add(
                  timeline, Math.max(0, Math.min(from, from + by)), Math.max(from, from + by)));
    }
    int index = held.getAsInt();
    int first = clips().get(index).start();
    int last = clips().get(index).end();
    IntFunction<Timeline> change;
    if (isOnEnd(index, start)) {
      change = by -> ClipEdits.setRange(timeline, index, first, Math.max(first, last + by));
    } else if (isOnStart(index, start)) {
      change =
          by -> ClipEdits.setRange(timeline, index, Math.max(0, Math.min(last, first + by)), last);
    } else {
      change =
          by ->
              ClipEdits.setRange(
                  timeline, index, first + Math.max(-first, by), last + Math.max(-first, by));
    }
    return dragging("Change Clip " + clips().get(index).name(), start, change);
  }

  private DopeSheetDrag dragging(String name, Point2D start, IntFunction<Timeline> change) {
    return new DopeSheetDrag.Retiming(
        model, sheet, name, start, by -> new KeyRange.Placed(change.apply(by), model.keys.get()));
  }

  /** A click chooses the clip that plays or, beside the clips, the whole timeline. */
  void click(Point2D point, int count) {
    OptionalInt index = at(point);
    if (index.isPresent() && count == 2) {
      rename(index.getAsInt());
    } else {
      model.playback.choose(index.isPresent() ? clips().get(index.getAsInt()).name() : "");
    }
  }

  List<MenuEntry> menu(int index) {
    String name = clips().get(index).name();
    return List.of(
        UiAction.of("rename-clip", "Rename " + name, () -> rename(index)),
        UiAction.of(
            "delete-clip",
            "Delete " + name,
            () -> model.change("Delete Clip " + name, all -> ClipEdits.remove(all, index))));
  }

  void rename(int index) {
    AnimationClip clip = clips().get(index);
    CommittingField field =
        new CommittingField(
            "clip-name",
            area,
            name -> {
              if (clips().indexOf(clip) == index) {
                model.change("Rename Clip", all -> ClipEdits.rename(all, index, name));
              }
            });
    field.show(clip.name());
    field.setManaged(false);
    area.getChildren().add(field);
    Rectangle2D box = box(index);
    double left = Math.min(Math.max(NAMES, box.getMinX()), sheet.width - LEAST_NAME_WIDTH);
    field.resizeRelocate(left, box.getMinY() - 2, LEAST_NAME_WIDTH, LANE + 4);
    field.applyCss();
    field.requestFocus();
    field.selectAll();
    field
        .focusedProperty()
        .subscribe((before, focused) -> Platform.runLater(() -> area.getChildren().remove(field)));
  }
}
