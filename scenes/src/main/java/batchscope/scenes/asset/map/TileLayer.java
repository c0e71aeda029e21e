package batchscope.scenes.asset.map;

import batchscope.scenes.value.Vec2;

/**
 * A layer of tiles.
 *
 * @param origin the layer's place in cells, which only early versions of Tiled wrote
 * @param own the layer's own look, of which the engine ignores the offset
 * @param shown its look combined with that of its groups, which the engine does not know
 */
public record TileLayer(
    String name,
    int columns,
    int rows,
    Vec2 origin,
    Look own,
    Look shown,
    VertexZ vertexZ,
    LayerCells cells) {

  /** What a layer or group says about how it is shown. The offset is in pixels, y down. */
  public record Look(boolean visible, float opacity, Vec2 offset) {
    static final Look PLAIN = new Look(true, 1, Vec2.ZERO);

    Look within(Look group) {
      return new Look(
          visible && group.visible,
          opacity * group.opacity,
          new Vec2(offset.x() + group.offset.x(), offset.y() + group.offset.y()));
    }
  }

  /** The properties {@code cc_vertexz} and {@code cc_alpha_func}. */
  public record VertexZ(boolean automatic, int fixed, float alphaThreshold) {}

  /** Once the engine has met one of these, it misreads layers saved in any earlier one. */
  public enum Encoding {
    XML,
    CSV,
    BASE64,
    COMPRESSED
  }
}
