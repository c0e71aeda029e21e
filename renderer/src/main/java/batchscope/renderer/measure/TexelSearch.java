package batchscope.renderer.measure;

import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** Looks for texels of some kind under a command's UVs, and remembers where it has looked. */
public final class TexelSearch {
  private final IntPredicate wanted;
  private final Map<Region, Boolean> seen = new HashMap<>();

  private record Region(Texture texture, int left, int top, int right, int bottom) {}

  /** Will look for the texels, as {@code 0xRRGGBBAA}, that pass {@code wanted}. */
  public TexelSearch(IntPredicate wanted) {
    this.wanted = wanted;
  }

  /** False for a render target, whose texels are not known. */
  public boolean occursIn(Texture texture, Geometry geometry) {
    return occursIn(new Region(texture, 0, 0, texture.width(), texture.height()))
        && occursIn(regionUnder(texture, geometry));
  }

  private boolean occursIn(Region region) {
    return seen.computeIfAbsent(region, this::scan);
  }

  private boolean scan(Region region) {
    Pixels pixels = region.texture.pixels();
    for (int y = region.top; pixels != null && y < region.bottom; y++) {
      for (int x = region.left; x < region.right; x++) {
        if (wanted.test(pixels.at(x, y))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Region regionUnder(Texture texture, Geometry geometry) {
    float minU = 1;
    float minV = 1;
    float maxU = 0;
    float maxV = 0;
    for (int element = 0; element < geometry.count(); element++) {
      Vertex vertex = geometry.vertex(geometry.index(element));
      minU = Math.min(minU, vertex.u());
      minV = Math.min(minV, vertex.v());
      maxU = Math.max(maxU, vertex.u());
      maxV = Math.max(maxV, vertex.v());
    }
    return new Region(
        texture,
        texel(minU, texture.width()),
        texel(minV, texture.height()),
        texel(maxU, texture.width()),
        texel(maxV, texture.height()));
  }

  private static int texel(float coordinate, int size) {
    return Math.max(0, Math.min(size, Math.round(coordinate * size)));
  }
}
