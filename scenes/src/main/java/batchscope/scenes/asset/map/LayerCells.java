package batchscope.scenes.asset.map;

import java.util.Arrays;

/** The cells of a layer that hold a tile, in the file's order. */
public final class LayerCells {
  static final int FLIPPED_X = 1 << 31;
  static final int FLIPPED_Y = 1 << 30;

  /** Swaps a tile's axes; on a hexagonal map it turns the tile by 60 degrees instead. */
  static final int FLIPPED_DIAGONALLY = 1 << 29;

  static final int TURNED_120 = 1 << 28;
  private static final int GID = TURNED_120 - 1;

  /** Column, row and tile of each cell. */
  private int[] values = new int[48];

  private int count;

  void add(int column, int row, int tile) {
    if ((tile & GID) == 0) {
      return;
    }
    if (3 * count == values.length) {
      values = Arrays.copyOf(values, 2 * values.length);
    }
    values[3 * count] = column;
    values[3 * count + 1] = row;
    values[3 * count + 2] = tile;
    count++;
  }

  /** Drops the tiles before {@code firstGid}, and returns whether there were any. */
  boolean removeBelow(int firstGid) {
    int before = count;
    count = 0;
    for (int cell = 0; cell < before; cell++) {
      if (gid(cell) >= firstGid) {
        System.arraycopy(values, 3 * cell, values, 3 * count++, 3);
      }
    }
    return count < before;
  }

  /** Every cell's tile with its flip flags, row by row, for a layer that has no chunks. */
  int[] asGrid(int columns, int rows) {
    int[] grid = new int[columns * rows];
    for (int cell = 0; cell < count; cell++) {
      grid[row(cell) * columns + column(cell)] = values[3 * cell + 2];
    }
    return grid;
  }

  void shift(int columns, int rows) {
    for (int cell = 0; cell < count; cell++) {
      values[3 * cell] += columns;
      values[3 * cell + 1] += rows;
    }
  }

  public int count() {
    return count;
  }

  public int column(int cell) {
    return values[3 * cell];
  }

  public int row(int cell) {
    return values[3 * cell + 1];
  }

  /** The tile's number among all tilesets, without its flip flags. */
  public int gid(int cell) {
    return values[3 * cell + 2] & GID;
  }

  boolean has(int cell, int flags) {
    return (values[3 * cell + 2] & flags) != 0;
  }
}
