package batchscope.scenes.optimize.proof;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.measure.CommandBounds;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One of the pictures that a proof compares. */
public record ProofView(TestState pose, View view) {
  /** Larger content is looked at a tile at a time. */
  private static final int TILE = 2048;

  /** How many tiles a side one command can ask for, around its middle. */
  private static final int REACH = 8;

  private record Cell(long column, long row) {}

  /** First {@code view}, in which draws are counted, then all of the content in each pose. */
  public static List<ProofView> covering(Scene scene, View view, List<TestState> poses) {
    List<ProofView> proofViews = new ArrayList<>();
    proofViews.add(new ProofView(new TestState(view.time(), false, 0), view));
    for (TestState pose : poses) {
      Frame whole = pose.record(scene, view.withoutCulling());
      tiles(whole, view).forEach(tile -> proofViews.add(new ProofView(pose, tile)));
    }
    return proofViews;
  }

  public Frame record(Scene scene) {
    return pose.record(scene, view);
  }

  private static List<View> tiles(Frame frame, View view) {
    List<Bounds> drawn = new ArrayList<>();
    boolean hasTargets = false;
    for (int command = 0; command < frame.commandCount(); command++) {
      hasTargets |= frame.state(command).target() != null;
      Bounds bounds = CommandBounds.ofVertices(frame, command);
      if (!bounds.isEmpty()) {
        drawn.add(withinReach(bounds));
      }
    }
    Bounds all = drawn.stream().reduce(Bounds.NONE, Bounds::union);
    Map<Cell, Bounds> cells = new LinkedHashMap<>();
    drawn.forEach(bounds -> spread(bounds, all, cells));
    // A tile may cull what the others show, which keeps a wide scene's cost in step with its size.
    // The engine culls a render texture's content by the window, though, so that would be lost.
    boolean culls = cells.size() > 1 && !hasTargets;
    return cells.values().stream().map(part -> viewOf(part, view.origin(), culls)).toList();
  }

  private static Bounds withinReach(Bounds bounds) {
    double x = bounds.left() / 2 + bounds.right() / 2;
    double y = bounds.bottom() / 2 + bounds.top() / 2;
    double half = TILE * REACH / 2.0;
    return bounds.intersection(new Bounds(x - half, y - half, x + half, y + half));
  }

  private static void spread(Bounds bounds, Bounds all, Map<Cell, Bounds> cells) {
    long firstColumn = (long) ((bounds.left() - all.left()) / TILE);
    long firstRow = (long) ((bounds.bottom() - all.bottom()) / TILE);
    for (int across = 0; across <= bounds.width() / TILE + 1; across++) {
      for (int up = 0; up <= bounds.height() / TILE + 1; up++) {
        Cell cell = new Cell(firstColumn + across, firstRow + up);
        double left = all.left() + (double) cell.column * TILE;
        double bottom = all.bottom() + (double) cell.row * TILE;
        Bounds part = bounds.intersection(new Bounds(left, bottom, left + TILE, bottom + TILE));
        if (!part.isEmpty()) {
          cells.merge(cell, part, Bounds::union);
        }
      }
    }
  }

  /**
   * A view of whole pixels around the bounds, with one to spare for lines and points on the edge.
   */
  private static View viewOf(Bounds part, Vec2 origin, boolean culls) {
    float left = (float) Math.floor(part.left()) - 1;
    float bottom = (float) Math.floor(part.bottom()) - 1;
    int width = (int) Math.min(part.width(), TILE) + 4;
    int height = (int) Math.min(part.height(), TILE) + 4;
    return new View(width, height, new Vec2(origin.x() - left, origin.y() - bottom), null, culls);
  }
}
