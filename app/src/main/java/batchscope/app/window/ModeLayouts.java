package batchscope.app.window;

import static javafx.geometry.Orientation.HORIZONTAL;
import static javafx.geometry.Orientation.VERTICAL;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/**
 * How each workspace arranges the docks. Each has dividers of its own, and the docks that they
 * share move into whichever is on show.
 */
final class ModeLayouts {
  /** The place of a dock in one workspace. */
  private record Slot(WindowMode mode, StackPane holder, Node dock) {}

  private static final double SHARE_ABOVE_PICTURES = 0.33;

  private final List<Slot> slots = new ArrayList<>();
  private final List<ProportionalSplit> splits = new ArrayList<>();
  private final Map<WindowMode, Node> roots = new EnumMap<>(WindowMode.class);
  private final Node canvas;
  private final Node outline;
  private final Node details;
  private final ProportionalSplit debug;

  ModeLayouts(Node canvas, Node outline, Node details, Node inspector, Node dopeSheet) {
    this.canvas = canvas;
    this.outline = outline;
    this.details = details;
    debug = debug(inspector);
    roots.put(WindowMode.DEBUG, debug);
    roots.put(
        WindowMode.DESIGN, withSideColumn(WindowMode.DESIGN, slot(WindowMode.DESIGN, canvas)));
    roots.put(WindowMode.ANIMATE, animate(dopeSheet));
  }

  private ProportionalSplit debug(Node inspector) {
    WindowMode mode = WindowMode.DEBUG;
    ProportionalSplit above =
        new ProportionalSplit(
            "dividers1",
            HORIZONTAL,
            new double[] {0.195, 0.705},
            slot(mode, outline),
            slot(mode, canvas),
            slot(mode, details));
    splits.add(above);
    return halves("dividers0", VERTICAL, 0.62, above, inspector);
  }

  private Node animate(Node dopeSheet) {
    WindowMode mode = WindowMode.ANIMATE;
    return withSideColumn(
        mode, halves("animate-sheet", VERTICAL, 0.52, slot(mode, canvas), dopeSheet));
  }

  /** One column for both docks leaves the canvas most of even a small window. */
  private Node withSideColumn(WindowMode mode, Node main) {
    Node column =
        halves(mode.id() + "-docks", VERTICAL, 0.4, slot(mode, outline), slot(mode, details));
    return halves(mode.id() + "-column", HORIZONTAL, 0.735, main, column);
  }

  private ProportionalSplit halves(
      String setting, Orientation way, double share, Node first, Node second) {
    ProportionalSplit split =
        new ProportionalSplit(setting, way, new double[] {share}, first, second);
    splits.add(split);
    return split;
  }

  private Node slot(WindowMode mode, Node dock) {
    StackPane holder = new StackPane();
    slots.add(new Slot(mode, holder, dock));
    return holder;
  }

  /** Moves the docks into a workspace, and returns it. */
  Node arrange(WindowMode mode) {
    slots.stream()
        .filter(slot -> slot.mode == mode)
        .forEach(slot -> slot.holder.getChildren().setAll(slot.dock));
    return Objects.requireNonNull(roots.get(mode));
  }

  /**
   * Gives the inspector most of the height, for a tab with pictures of its own, or takes it back.
   */
  void enlargeInspector(boolean enlarged) {
    debug.limitFirstPart(enlarged ? SHARE_ABOVE_PICTURES : 1);
  }

  List<ProportionalSplit> splits() {
    return List.copyOf(splits);
  }
}
