package batchscope.renderer.measure;

import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;

/**
 * Finds out whether a draw lets anything show through, and remembers the texels that it has seen.
 */
public final class OpaqueDraws {
  private final TexelSearch seeThrough = new TexelSearch(texel -> (texel & 0xff) < 255);

  /** Whether every fragment is known to have an alpha of 1. */
  public boolean hasFullAlpha(Material material, Geometry geometry) {
    Texture texture = material.texture();
    return Programs.isStandard(material.program())
        && material.alphaTexture() == null
        && geometry.allColors(color -> (color & 0xff) == 255)
        && (texture == null
            || (texture.pixels() != null && !seeThrough.occursIn(texture, geometry)));
  }
}
