package batchscope.app.editor;

import static batchscope.app.action.MenuEntry.SEPARATOR;

import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.settings.Settings;
import batchscope.scenes.edit.transform.Snapping;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The grid, the rulers and what a drag snaps to. */
public final class GridSettings {
  private static final String CELL = "gridSize";
  private static final List<Integer> CELLS = List.of(4, 8, 10, 16, 20, 32, 50, 64);

  private final BooleanProperty rulers = new SimpleBooleanProperty(true);
  private final BooleanProperty grid = new SimpleBooleanProperty();
  private final BooleanProperty snapsToGrid = new SimpleBooleanProperty();
  private final BooleanProperty snapsToNeighbours = new SimpleBooleanProperty(true);
  private final ObjectProperty<Integer> cell = new SimpleObjectProperty<>(16);

  GridSettings() {
    snapsToGrid.subscribe((before, on) -> grid.set(on || grid.get()));
  }

  /** Starts as the user last left them, and remembers each change. */
  public void keepIn(Settings settings) {
    keep(snapsToGrid, "snapToGrid", settings);
    // This comes after the snapping setting, because that one turns the grid on.
    keep(grid, "grid", settings);
    keep(rulers, "rulers", settings);
    keep(snapsToNeighbours, "snapToNeighbours", settings);
    String stored = settings.get(CELL);
    CELLS.stream().filter(side -> side.toString().equals(stored)).forEach(cell::set);
    cell.subscribe((before, side) -> settings.set(CELL, side.toString()));
  }

  private static void keep(BooleanProperty aid, String key, Settings settings) {
    if (!settings.get(key).isEmpty()) {
      aid.set(Boolean.parseBoolean(settings.get(key)));
    }
    aid.subscribe((before, on) -> settings.set(key, on.toString()));
  }

  public boolean showsRulers() {
    return rulers.get();
  }

  public boolean showsGrid() {
    return grid.get();
  }

  /** The side of a cell of the grid, in the scene's pixels. */
  public int cell() {
    return cell.get();
  }

  /** For a drag of {@code nodes}, which neighbours attract from as far as {@code reach}. */
  public Snapping snappingFor(List<Node> nodes, double reach) {
    return new Snapping(
        snapsToNeighbours.get() ? Snapping.neighboursOf(nodes) : List.of(),
        snapsToGrid.get() ? cell() : 0,
        reach);
  }

  /** Runs {@code listener} when what is shown changes. */
  public void onChange(Runnable listener) {
    Stream.of(rulers, grid, cell).forEach(aid -> aid.subscribe((before, after) -> listener.run()));
  }

  Submenu menu() {
    List<UiAction> sizes =
        CELLS.stream()
            .map(side -> UiAction.choice("grid-" + side, side + " Pixels", cell, side))
            .toList();
    return Submenu.of(
        "Grid and Snapping",
        UiAction.toggle("rulers", "Show Rulers", rulers).keys("Shift+R"),
        UiAction.toggle("grid", "Show Grid", grid).keys("G"),
        new Submenu("Grid Size", sizes),
        SEPARATOR,
        UiAction.toggle("snap-grid", "Snap to Grid", snapsToGrid).keys("Shift+G"),
        UiAction.toggle("snap-neighbours", "Snap to Neighbours", snapsToNeighbours)
            .keys("Shift+S"));
  }
}
