package batchscope.scenes.asset.map;

import batchscope.scenes.value.Vec2;

/**
 * Where Tiled puts the cells of a map. Positions are pixels from the map's bottom-left, y up.
 *
 * @param staggersColumns whether every other column is shifted down, or every other row right
 * @param staggersOdd whether the odd ones are shifted, or the even
 * @param hexSide the length of a hexagon's two sides that lie along the stagger axis
 */
public record MapGrid(
    Orientation orientation,
    int columns,
    int rows,
    int cellWidth,
    int cellHeight,
    boolean staggersColumns,
    boolean staggersOdd,
    int hexSide) {

  /** A staggered map is a hexagonal one whose hexagons have a side of 0. */
  public enum Orientation {
    ORTHOGONAL,
    ISOMETRIC,
    STAGGERED,
    HEXAGONAL
  }

  MapGrid resized(int newColumns, int newRows) {
    return new MapGrid(
        orientation,
        newColumns,
        newRows,
        cellWidth,
        cellHeight,
        staggersColumns,
        staggersOdd,
        hexSide);
  }

  /** Unlike the engine, Tiled rounds interlocking cells down so that their halves are whole. */
  MapGrid roundedAsInTiled() {
    if (!interlocks()) {
      return this;
    }
    return new MapGrid(
        orientation,
        columns,
        rows,
        cellWidth & ~1,
        cellHeight & ~1,
        staggersColumns,
        staggersOdd,
        hexSide & ~1);
  }

  boolean interlocks() {
    return orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
  }

  /** Columns and rows times the cell's size, which the engine takes for a map's size. */
  public Vec2 nominalSize() {
    return new Vec2((float) columns * cellWidth, (float) rows * cellHeight);
  }

  /** The size of the box around all cells. */
  public Vec2 size() {
    return new Vec2(width(), height());
  }

  private float width() {
    return switch (orientation) {
      case ORTHOGONAL -> (float) columns * cellWidth;
      case ISOMETRIC -> (columns + rows) * (cellWidth / 2f);
      case STAGGERED, HEXAGONAL ->
          staggersColumns
              ? (columns - 1) * pitch(cellWidth) + cellWidth
              : (float) columns * cellWidth + (rows > 1 ? cellWidth / 2f : 0);
    };
  }

  private float height() {
    return switch (orientation) {
      case ORTHOGONAL -> (float) rows * cellHeight;
      case ISOMETRIC -> (columns + rows) * (cellHeight / 2f);
      case STAGGERED, HEXAGONAL ->
          staggersColumns
              ? (float) rows * cellHeight + (columns > 1 ? cellHeight / 2f : 0)
              : (rows - 1) * pitch(cellHeight) + cellHeight;
    };
  }

  /** The left edge of the box around a cell. */
  float left(int column, int row) {
    return switch (orientation) {
      case ORTHOGONAL -> (float) column * cellWidth;
      case ISOMETRIC -> (column - row + rows - 1) * (cellWidth / 2f);
      case STAGGERED, HEXAGONAL ->
          staggersColumns
              ? column * pitch(cellWidth)
              : (float) column * cellWidth + shift(row, cellWidth);
    };
  }

  /** The bottom edge of the box around a cell. */
  float bottom(int column, int row) {
    float fromTop =
        switch (orientation) {
          case ORTHOGONAL -> (float) row * cellHeight;
          case ISOMETRIC -> (column + row) * (cellHeight / 2f);
          case STAGGERED, HEXAGONAL ->
              staggersColumns
                  ? (float) row * cellHeight + shift(column, cellHeight)
                  : row * pitch(cellHeight);
        };
    return height() - fromTop - cellHeight;
  }

  /** The distance from one row or column of interlocking cells to the next. */
  private float pitch(int side) {
    return (side + hexSide) / 2f;
  }

  private float shift(int index, int side) {
    return (index % 2 != 0) == staggersOdd ? side / 2f : 0;
  }
}
