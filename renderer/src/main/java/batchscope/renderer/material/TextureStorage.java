package batchscope.renderer.material;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What OpenGL holds for a texture besides its one image.
 *
 * @param format of a render target, which rounds what is drawn into it
 * @param firstContents what earlier frames left in a render target, as a picture with its top row
 *     first; null for a target that is wiped whenever it is bound
 * @param mipLevels the levels after the first, each half as large as the one before
 * @param otherFaces for a cube map, the five faces after +x, in OpenGL's order
 */
public record TextureStorage(
    Format format,
    @Nullable Pixels firstContents,
    List<Pixels> mipLevels,
    List<Pixels> otherFaces) {
  public static final TextureStorage PLAIN =
      new TextureStorage(Format.RGBA8, null, List.of(), List.of());

  /** The bits of each colour channel. */
  public enum Format {
    RGBA8(0x8058),
    RGB8(0x8051),
    RGBA4(0x8056),
    RGB5_A1(0x8057),
    RGB565(0x8d62);

    private final int glValue;

    Format(int glValue) {
      this.glValue = glValue;
    }

    public int glValue() {
      return glValue;
    }
  }

  public TextureStorage {
    mipLevels = List.copyOf(mipLevels);
    otherFaces = List.copyOf(otherFaces);
  }

  public boolean isCube() {
    return !otherFaces.isEmpty();
  }
}
