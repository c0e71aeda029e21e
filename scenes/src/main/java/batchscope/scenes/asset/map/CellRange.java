package batchscope.scenes.asset.map;

import batchscope.scenes.value.Rect;

/** A block of cells. The ends are exclusive. */
record CellRange(int firstColumn, int endColumn, int firstRow, int endRow) {
  boolean contains(int column, int row) {
    return column >= firstColumn && column < endColumn && row >= firstRow && row < endRow;
  }

  /**
   * The cells that an experimental layer keeps: those under {@code view}, and a border as wide as a
   * tile of {@code longestSide} pixels may reach out of its cell.
   */
  static CellRange keptByEngine(MapGrid grid, Rect view, int longestSide) {
    CellRange under = under(grid, view, 1);
    int columns;
    int rows;
    if (grid.orientation() == MapGrid.Orientation.ISOMETRIC) {
      int wider = Math.max(0, longestSide - grid.cellWidth());
      int taller = Math.max(0, longestSide - grid.cellHeight());
      CellRange reach = under(grid, new Rect(0, 0, wider, taller), 0);
      columns = reach.endColumn - reach.firstColumn;
      rows = reach.endRow - reach.firstRow;
    } else {
      columns = (longestSide - 1) / grid.cellWidth();
      rows = (longestSide - 1) / grid.cellHeight();
    }
    return new CellRange(
        under.firstColumn - columns,
        under.endColumn + columns,
        under.firstRow - rows,
        under.endRow + rows);
  }

  /** The engine measures from the bottom-left corner of the first cell. */
  private static CellRange under(MapGrid grid, Rect area, int rowsDown) {
    double left = area.x() / (double) grid.cellWidth();
    double right = left + area.width() / (double) grid.cellWidth();
    double bottom = grid.rows() - 1 - area.y() / (double) grid.cellHeight();
    double top = bottom - area.height() / (double) grid.cellHeight();
    if (grid.orientation() != MapGrid.Orientation.ISOMETRIC) {
      return around(left, right, top + rowsDown, bottom + rowsDown);
    }
    double middle = (grid.columns() - 1) / 2.0;
    return around(
        top + left - middle,
        bottom + right - middle,
        top - right + middle + rowsDown,
        bottom - left + middle + rowsDown);
  }

  private static CellRange around(double left, double right, double top, double bottom) {
    return new CellRange(
        whole(Math.floor(left)),
        whole(Math.ceil(right)),
        whole(Math.floor(top)),
        whole(Math.ceil(bottom)));
  }

  /** A map scaled almost to nothing has an enormous view, which must survive being widened. */
  private static int whole(double cell) {
    return (int) Math.max(-(1 << 28), Math.min(1 << 28, cell));
  }
}
