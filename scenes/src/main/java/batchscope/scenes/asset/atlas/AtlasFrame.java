package batchscope.scenes.asset.atlas;

import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sprite of a sheet. All lengths are pixels.
 *
 * @param image the sheet's image file, relative to the atlas and spelled as the atlas spells it
 * @param rect the top-left corner in the sheet, and the size before rotation: a rotated frame
 *     covers {@code height} across and {@code width} down
 * @param offset from the centre of the untrimmed sprite to the centre of the trimmed one, y up
 * @param sourceSize the size before trimming
 * @param anchor the anchor that a sprite takes over from this frame
 * @param mesh the triangles that are drawn in place of a quad
 */
public record AtlasFrame(
    String image,
    Rect rect,
    Rotation rotation,
    Vec2 offset,
    Vec2 sourceSize,
    @Nullable Vec2 anchor,
    @Nullable Mesh mesh) {

  /** The quarter turn that the packer gave the sprite to put it in the sheet. */
  public enum Rotation {
    NONE,
    /** As Cocos packers turn it: the sprite's top-left corner is at the region's top right. */
    CLOCKWISE,
    /** As libGDX turns it: the sprite's top-left corner is at the region's bottom left. */
    ANTICLOCKWISE
  }

  /**
   * A polygon's triangles.
   *
   * @param vertices from the bottom-left corner of the untrimmed sprite, y up
   * @param uvs one for each vertex, in pixels from the sheet's top-left corner
   * @param indices three for each triangle, all in range
   */
  public record Mesh(List<Vec2> vertices, List<Vec2> uvs, List<Integer> indices) {}

  /** The texels that it covers, turned as it lies. */
  public Rect covered() {
    return rotation == Rotation.NONE
        ? rect
        : new Rect(rect.x(), rect.y(), /* width= */ rect.height(), /* height= */ rect.width());
  }

  AtlasFrame withImage(String other) {
    return new AtlasFrame(other, rect, rotation, offset, sourceSize, anchor, mesh);
  }

  /** The same frame, once its texels have been copied to a place {@code by} so much away. */
  public AtlasFrame moved(Vec2 by) {
    Mesh movedMesh =
        mesh == null
            ? null
            : new Mesh(
                mesh.vertices,
                mesh.uvs.stream().map(uv -> new Vec2(uv.x() + by.x(), uv.y() + by.y())).toList(),
                mesh.indices);
    return new AtlasFrame(image, rect.moved(by), rotation, offset, sourceSize, anchor, movedMesh);
  }
}
