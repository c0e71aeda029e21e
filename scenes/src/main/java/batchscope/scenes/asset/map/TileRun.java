package batchscope.scenes.asset.map;

import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;

/**
 * The tiles of one draw. Each has four vertices, which are the top-left, bottom-left, top-right and
 * bottom-right corners of its picture, wherever flipping has put them.
 */
public final class TileRun {
  /** Applied in this order; the turn is clockwise, about the tile's centre. */
  record Turn(boolean swapAxes, boolean flipX, boolean flipY, int degrees) {}

  private static final int FLOATS_A_VERTEX = 5;

  private final String image;
  private final Vec2 imageSize;
  private final int globalZ;
  private float[] vertices = new float[4 * FLOATS_A_VERTEX];
  private int floats;

  TileRun(String image, Vec2 imageSize, int globalZ) {
    this.image = image;
    this.imageSize = imageSize;
    this.globalZ = globalZ;
  }

  void add(Rect source, Rect box, int z, Turn turn) {
    if (floats == vertices.length) {
      vertices = Arrays.copyOf(vertices, 2 * floats);
    }
    float cos = (float) Math.cos(Math.toRadians(turn.degrees()));
    float sin = (float) Math.sin(Math.toRadians(turn.degrees()));
    for (int corner = 0; corner < 4; corner++) {
      boolean right = corner >= 2;
      boolean lower = corner % 2 == 1;
      boolean goesRight = (turn.swapAxes() ? lower : right) != turn.flipX();
      boolean goesLower = (turn.swapAxes() ? right : lower) != turn.flipY();
      float x = box.width() / (goesRight ? 2 : -2);
      float y = box.height() / (goesLower ? -2 : 2);
      vertices[floats++] = box.x() + box.width() / 2 + x * cos + y * sin;
      vertices[floats++] = box.y() + box.height() / 2 - x * sin + y * cos;
      vertices[floats++] = z;
      vertices[floats++] = (source.x() + (right ? source.width() : 0)) / imageSize.x();
      vertices[floats++] = (source.y() + (lower ? source.height() : 0)) / imageSize.y();
    }
  }

  public String image() {
    return image;
  }

  public int globalZ() {
    return globalZ;
  }

  /** A view, so that a large layer is never held as objects. The colour is {@code 0xRRGGBBAA}. */
  public List<Vertex> vertices(int color) {
    return new AbstractList<>() {
      @Override
      public int size() {
        return floats / FLOATS_A_VERTEX;
      }

      @Override
      public Vertex get(int index) {
        int at = FLOATS_A_VERTEX * index;
        return new Vertex(
            vertices[at],
            vertices[at + 1],
            vertices[at + 2],
            color,
            vertices[at + 3],
            vertices[at + 4]);
      }
    };
  }
}
