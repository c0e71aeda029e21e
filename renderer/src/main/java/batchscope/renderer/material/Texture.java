package batchscope.renderer.material;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An immutable texture, which the back end uploads on first use. Textures are compared by identity:
 * two with equal pixels still break a batch, as they do in the engine.
 */
public final class Texture {
  /** Where the texels come from. */
  public enum Origin {
    FILE,
    GENERATED,
    /** Drawn during the frame. Unlike in an image, v = 0 is the bottom row. */
    RENDER_TARGET
  }

  /** Which texels make a sample. */
  public enum Filter {
    NEAREST(0x2600),
    LINEAR(0x2601),
    NEAREST_MIPMAP_NEAREST(0x2700),
    LINEAR_MIPMAP_NEAREST(0x2701),
    NEAREST_MIPMAP_LINEAR(0x2702),
    LINEAR_MIPMAP_LINEAR(0x2703);

    private final int glValue;

    Filter(int glValue) {
      this.glValue = glValue;
    }

    public int glValue() {
      return glValue;
    }
  }

  /** What lies beyond the edge. */
  public enum Wrap {
    CLAMP_TO_EDGE(0x812f),
    REPEAT(0x2901),
    MIRRORED_REPEAT(0x8370),
    CLAMP_TO_BORDER(0x812d);

    private final int glValue;

    Wrap(int glValue) {
      this.glValue = glValue;
    }

    public int glValue() {
      return glValue;
    }
  }

  /** How texels are looked up. */
  public record Sampling(Filter minify, Filter magnify, Wrap wrapS, Wrap wrapT) {
    public static final Sampling LINEAR = new Sampling(false, false);
    public static final Sampling NEAREST = new Sampling(true, false);

    /** Without mipmaps, and alike in both directions. */
    public Sampling(boolean nearest, boolean repeats) {
      this(
          nearest ? Filter.NEAREST : Filter.LINEAR,
          nearest ? Filter.NEAREST : Filter.LINEAR,
          repeats ? Wrap.REPEAT : Wrap.CLAMP_TO_EDGE,
          repeats ? Wrap.REPEAT : Wrap.CLAMP_TO_EDGE);
    }

    public boolean nearest() {
      return magnify == Filter.NEAREST;
    }

    public boolean usesMipLevels() {
      return minify != Filter.NEAREST && minify != Filter.LINEAR;
    }

    public boolean repeats() {
      return wrapS == Wrap.REPEAT;
    }
  }

  private static final String WHITE_KEY = "2×2 white";
  private static final Pattern ID_PATH = Pattern.compile("(?<= of node )-?\\d+(/-?\\d+)+");

  private final String key;
  private final Origin origin;
  private final int width;
  private final int height;
  private final @Nullable Pixels pixels;
  private final boolean premultiplied;
  private final Sampling sampling;
  private final int bitsPerPixel;
  private final TextureStorage storage;

  private Texture(
      String key,
      Origin origin,
      int width,
      int height,
      @Nullable Pixels pixels,
      boolean premultiplied,
      Sampling sampling,
      int bitsPerPixel,
      TextureStorage storage) {
    this.key = key;
    this.origin = origin;
    this.width = width;
    this.height = height;
    this.pixels = pixels;
    this.premultiplied = premultiplied;
    this.sampling = sampling;
    this.bitsPerPixel = bitsPerPixel;
    this.storage = storage;
  }

  /** The image in the file at {@code relativePath}, which has forward slashes. */
  public static Texture ofFile(String relativePath, Pixels pixels, boolean premultiplied) {
    return of(relativePath, Origin.FILE, pixels, premultiplied);
  }

  /** An image made in memory. Its name is shown to users, and should be the same on every run. */
  public static Texture generated(String name, Pixels pixels, boolean premultiplied) {
    return of(name, Origin.GENERATED, pixels, premultiplied);
  }

  /** The texture that the engine gives a sprite with no image. */
  public static Texture whiteStandIn(boolean premultiplied) {
    return generated(WHITE_KEY, Pixels.filled(2, 2, 0xffffffff), premultiplied);
  }

  private static Texture of(String key, Origin origin, Pixels pixels, boolean premultiplied) {
    return new Texture(
        key,
        origin,
        pixels.width(),
        pixels.height(),
        pixels,
        premultiplied,
        Sampling.LINEAR,
        32,
        TextureStorage.PLAIN);
  }

  /** A texture to draw into, with depth and stencil buffers of its own. */
  public static Texture renderTarget(String name, int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a render target cannot be " + width + "x" + height);
    }
    return new Texture(
        name,
        Origin.RENDER_TARGET,
        width,
        height,
        null,
        true,
        Sampling.LINEAR,
        32,
        TextureStorage.PLAIN);
  }

  /** An image file that a capture names without holding its texels. */
  public static Texture absent(String key, int width, int height, boolean premultiplied) {
    return new Texture(
        key,
        Origin.FILE,
        width,
        height,
        null,
        premultiplied,
        Sampling.LINEAR,
        32,
        TextureStorage.PLAIN);
  }

  public Texture withSampling(Sampling changed) {
    return new Texture(
        key, origin, width, height, pixels, premultiplied, changed, bitsPerPixel, storage);
  }

  /** For an image that the engine keeps in another format than RGBA8. */
  public Texture withBitsPerPixel(int bits) {
    return new Texture(key, origin, width, height, pixels, premultiplied, sampling, bits, storage);
  }

  public Texture withStorage(TextureStorage changed) {
    return new Texture(
        key, origin, width, height, pixels, premultiplied, sampling, bitsPerPixel, changed);
  }

  /** The lasting identity that goes into material IDs: a relative path, or a name. */
  public String key() {
    return key;
  }

  /** The key, without a file's folders, and with a hash for a long path of IDs to a nested node. */
  public String name() {
    if (origin == Origin.FILE) {
      return key.substring(key.lastIndexOf('/') + 1);
    }
    return ID_PATH
        .matcher(key)
        .replaceFirst(path -> "#" + Integer.toHexString(path.group().hashCode()));
  }

  /** Whether it is a {@link #whiteStandIn}, or a capture's copy of one. */
  public boolean isWhiteStandIn() {
    return origin == Origin.GENERATED && key.equals(WHITE_KEY);
  }

  public Origin origin() {
    return origin;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Null for a render target, and for an {@link #absent} image. */
  public @Nullable Pixels pixels() {
    return pixels;
  }

  public boolean premultiplied() {
    return premultiplied;
  }

  public Sampling sampling() {
    return sampling;
  }

  public TextureStorage storage() {
    return storage;
  }

  /** Whether it is a render target that keeps what it holds when it is bound. */
  public boolean keepsContents() {
    return storage.firstContents() != null;
  }

  public int bitsPerPixel() {
    return bitsPerPixel;
  }

  /** The video memory that the engine spends on the texels. */
  public long memoryBytes() {
    long texels = (long) width * height * (1 + storage.otherFaces().size());
    for (Pixels level : storage.mipLevels()) {
      texels += (long) level.width() * level.height();
    }
    return texels * bitsPerPixel / Byte.SIZE;
  }

  @Override
  public String toString() {
    return key;
  }
}
