package batchscope.scenes.node;

import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A sprite's vertices: one quad, nine slices, or an atlas frame's polygon. */
public record SpriteShape(TextureRegion region, boolean flipX, boolean flipY, int color) {
  /** Stretched, with what the packer trimmed, to {@code size}. */
  public Triangles quad(Vec2 size) {
    Rect rect = region.frame().rect();
    float stretchX = stretch(size.x(), region.size().x());
    float stretchY = stretch(size.y(), region.size().y());
    Vec2 corner = trimmedCorner();
    float left = corner.x() * stretchX;
    float bottom = corner.y() * stretchY;
    float right = left + rect.width() * stretchX;
    float top = bottom + rect.height() * stretchY;
    float fromX = flipX ? rect.width() : 0;
    float fromY = flipY ? rect.height() : 0;
    return Triangles.quads(
        List.of(
            vertex(left, top, fromX, fromY),
            vertex(left, bottom, fromX, rect.height() - fromY),
            vertex(right, top, rect.width() - fromX, fromY),
            vertex(right, bottom, rect.width() - fromX, rect.height() - fromY)));
  }

  private static float stretch(float wanted, float natural) {
    return natural == 0 ? 0 : Math.max(0, wanted / natural);
  }

  /**
   * Builds nine slices. {@code centre} stretches, and is in pixels from the trimmed image's top
   * left.
   */
  Triangles nineSlices(Vec2 size, Rect centre) {
    Rect rect = region.frame().rect();
    float[] columns = {0, centre.x(), centre.x() + centre.width(), rect.width()};
    float[] rows = {rect.height(), centre.y() + centre.height(), centre.y(), 0};
    Vec2 corner = trimmedCorner();
    float[] xs =
        edges(
            flipX ? rect.width() - columns[2] : columns[1],
            flipX ? columns[1] : rect.width() - columns[2],
            centre.width(),
            size.x(),
            region.size().x() - rect.width());
    float[] ys =
        edges(
            flipY ? rows[2] : rect.height() - rows[1],
            flipY ? rect.height() - rows[1] : rows[2],
            centre.height(),
            size.y(),
            region.size().y() - rect.height());
    List<Vertex> vertices = new ArrayList<>();
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        vertices.add(
            vertex(
                corner.x() + xs[column],
                corner.y() + ys[row],
                columns[flipX ? 3 - column : column],
                rows[flipY ? 3 - row : row]));
      }
    }
    int[] indices = new int[9 * 6];
    for (int slice = 0; slice < 9; slice++) {
      int low = slice / 3 * 4 + slice % 3;
      int high = low + 4;
      System.arraycopy(
          new int[] {high, low, high + 1, low + 1, high + 1, low}, 0, indices, slice * 6, 6);
    }
    return Triangles.of(vertices, indices);
  }

  /** The four cuts along one axis. Caps that do not fit get half of the length each. */
  private static float[] edges(
      float firstCap, float lastCap, float centre, float length, float trimmed) {
    float room = length - trimmed - firstCap - lastCap;
    // The engine stretches by a factor of at least 0, so a centre cut to less than nothing by the
    // frame's trimming never grows, and takes back what is lacking even from caps that were halved.
    float middle = centre < 0 ? Math.min(0, room) : Math.max(0, room);
    if (length < firstCap + lastCap) {
      return new float[] {0, length / 2, length / 2 + middle, length + middle};
    }
    if (centre == 0 && middle > 0) {
      // The engine divides by the centre's length, and loses all that comes after the first cap.
      return new float[] {0, firstCap, firstCap, firstCap};
    }
    return new float[] {0, firstCap, firstCap + middle, firstCap + middle + lastCap};
  }

  /** The engine never stretches a polygon; it only mirrors it within {@code size}. */
  Triangles polygon(AtlasFrame.Mesh mesh, Vec2 size) {
    List<Vertex> vertices = new ArrayList<>();
    for (int i = 0; i < mesh.vertices().size(); i++) {
      Vec2 at = mesh.vertices().get(i);
      Vec2 texel = mesh.uvs().get(i);
      vertices.add(
          sampling(
              flipX ? size.x() - at.x() : at.x(),
              flipY ? size.y() - at.y() : at.y(),
              texel.x(),
              texel.y()));
    }
    return Triangles.of(vertices, mesh.indices().stream().mapToInt(Integer::intValue).toArray());
  }

  /** The bottom-left corner of the trimmed image within the untrimmed one. */
  private Vec2 trimmedCorner() {
    AtlasFrame frame = region.frame();
    return new Vec2(
        (flipX ? -1 : 1) * frame.offset().x() + (region.size().x() - frame.rect().width()) / 2,
        (flipY ? -1 : 1) * frame.offset().y() + (region.size().y() - frame.rect().height()) / 2);
  }

  /** A vertex that shows the point so far across and down the upright, trimmed image. */
  private Vertex vertex(float x, float y, float across, float down) {
    Rect rect = region.frame().rect();
    return switch (region.frame().rotation()) {
      case NONE -> sampling(x, y, rect.x() + across, rect.y() + down);
      case CLOCKWISE -> sampling(x, y, rect.x() + rect.height() - down, rect.y() + across);
      case ANTICLOCKWISE -> sampling(x, y, rect.x() + down, rect.y() + rect.width() - across);
    };
  }

  private Vertex sampling(float x, float y, float texelX, float texelY) {
    return new Vertex(
        x, y, 0, color, texelX / region.texture().width(), texelY / region.texture().height());
  }
}
