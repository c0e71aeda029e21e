package batchscope.renderer.material;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable RGBA8 image, top row first. */
public final class Pixels {
  private static final int MAGENTA = 0xff00ffff;

  private final int width;
  private final int height;
  private final boolean isCheapToRemake;
  private volatile byte @Nullable [] rgba;
  private @Nullable Decoder decoder;
  private @Nullable String decodeError;

  /** Makes the texels of a deferred image, on any thread. */
  public interface Decoder {
    /** The exception's message says what is wrong with the image. */
    Pixels decode() throws IOException;
  }

  /** Takes {@code rgba} over: the caller must not change it afterwards. */
  public Pixels(int width, int height, byte[] rgba) {
    if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
      throw new IllegalArgumentException(
          rgba.length + " bytes are not a " + width + "x" + height + " RGBA image");
    }
    this.width = width;
    this.height = height;
    this.rgba = rgba;
    isCheapToRemake = false;
  }

  private Pixels(int width, int height, Decoder decoder, boolean isCheapToRemake) {
    this.width = width;
    this.height = height;
    this.decoder = decoder;
    this.isCheapToRemake = isCheapToRemake;
  }

  /** An image that is decoded when its texels are first read. Counting needs only its size. */
  public static Pixels deferred(int width, int height, Decoder decoder) {
    return new Pixels(width, height, decoder, false);
  }

  /** A deferred image that is only copied together from others, and so can be {@link #release}d. */
  public static Pixels composed(int width, int height, Decoder decoder) {
    return new Pixels(width, height, decoder, true);
  }

  /**
   * Frees the texels of a {@link #composed} image, until they are read again. Others keep theirs.
   */
  public synchronized void release() {
    if (isCheapToRemake) {
      rgba = null;
    }
  }

  /** A deferred image of the same size, which fails to decode if this one does. */
  public Pixels converted(UnaryOperator<Pixels> conversion) {
    return deferred(
        width,
        height,
        () -> {
          Optional<String> error = decode();
          if (error.isPresent()) {
            throw new IOException(error.get());
          }
          return conversion.apply(this);
        });
  }

  /**
   * Decodes the images on another thread, and returns at once. If memory runs out there, it does so
   * again for whoever reads the texels, who can report it.
   */
  @SuppressWarnings("FutureReturnValueIgnored")
  public static void decodeAhead(Collection<Pixels> images) {
    ForkJoinPool.commonPool().submit(() -> images.parallelStream().forEach(Pixels::decode));
  }

  /** Whether reading the texels would first have to decode them. */
  public boolean isDeferred() {
    return rgba == null;
  }

  /** Decodes the texels, and says why if that fails. They are then all magenta. */
  public Optional<String> decode() {
    rgba();
    return Optional.ofNullable(decodeError);
  }

  private byte[] rgba() {
    byte[] decoded = rgba;
    return decoded != null ? decoded : runDecoder();
  }

  private synchronized byte[] runDecoder() {
    if (rgba == null && decoder != null) {
      try {
        rgba = decoder.decode().rgba();
      } catch (IOException e) {
        decodeError = e.getMessage();
        rgba = filled(width, height, MAGENTA).rgba();
      }
      decoder = isCheapToRemake ? decoder : null;
    }
    return requireNonNull(rgba);
  }

  /** An image of one colour, given as {@code 0xRRGGBBAA}. */
  public static Pixels filled(int width, int height, int color) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * width * height);
    while (bytes.hasRemaining()) {
      bytes.putInt(color);
    }
    return new Pixels(width, height, bytes.array());
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The memory that the texels take, once they are decoded. */
  public long byteCount() {
    return 4L * width * height;
  }

  /** The colour as {@code 0xRRGGBBAA}, with y counted from the top. */
  public int at(int x, int y) {
    return ByteBuffer.wrap(rgba()).getInt(4 * (y * width + x));
  }

  /** A read-only view of the R, G, B and A bytes. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(rgba()).asReadOnlyBuffer();
  }

  /** Multiplies colour by alpha, rounding as the engine does when it loads a PNG. */
  public Pixels premultiplied() {
    return premultiplying(width, height, rgba().clone());
  }

  /** Takes {@code rgba} over, and premultiplies it in place. */
  public static Pixels premultiplying(int width, int height, byte[] rgba) {
    for (int pixel = 0; pixel < rgba.length; pixel += 4) {
      int weight = (rgba[pixel + 3] & 0xff) + 1;
      if (weight < 256) {
        rgba[pixel] = (byte) (((rgba[pixel] & 0xff) * weight) >> 8);
        rgba[pixel + 1] = (byte) (((rgba[pixel + 1] & 0xff) * weight) >> 8);
        rgba[pixel + 2] = (byte) (((rgba[pixel + 2] & 0xff) * weight) >> 8);
      }
    }
    return new Pixels(width, height, rgba);
  }

  /** Returns a copy with the rows in the opposite order. */
  public Pixels flipped() {
    byte[] texels = rgba();
    byte[] result = new byte[texels.length];
    int row = 4 * width;
    for (int y = 0; y < height; y++) {
      System.arraycopy(texels, y * row, result, (height - 1 - y) * row, row);
    }
    return new Pixels(width, height, result);
  }

  /** Returns a copy with every alpha at 255, as a window shows it. */
  public Pixels opaque() {
    byte[] result = rgba().clone();
    for (int alpha = 3; alpha < result.length; alpha += 4) {
      result[alpha] = (byte) 255;
    }
    return new Pixels(width, height, result);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pixels that
        && width == that.width
        && Arrays.equals(rgba(), that.rgba());
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(rgba());
  }

  @Override
  public String toString() {
    return width + "x" + height + " pixels";
  }
}
