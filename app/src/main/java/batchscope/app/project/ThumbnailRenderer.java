package batchscope.app.project;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.GlLimitException;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Makes small PNGs of frames, as Base64 text that a table can decode and a report can embed. */
public final class ThumbnailRenderer {
  /** Draws nothing, and so needs no OpenGL. */
  public static final ThumbnailRenderer NONE = new ThumbnailRenderer(null);

  private static final int LONGEST_SIDE = 240;

  private final @Nullable GlBackend backend;

  /** For the thread that owns {@code backend}. */
  public ThumbnailRenderer(@Nullable GlBackend backend) {
    this.backend = backend;
  }

  boolean needsItsThread() {
    return backend != null;
  }

  /** Null also for a frame that is too large for the driver. */
  @Nullable String render(Frame frame) {
    if (backend == null) {
      return null;
    }
    try {
      backend.draw(frame);
      return shrink(backend.read(null));
    } catch (GlLimitException tooLarge) {
      return null;
    } finally {
      backend.releaseUnused();
    }
  }

  /** Averages square blocks of pixels, so that text and thin lines stay visible. */
  static String shrink(Pixels picture) {
    int block = (Math.max(picture.width(), picture.height()) + LONGEST_SIDE - 1) / LONGEST_SIDE;
    int width = (picture.width() + block - 1) / block;
    int height = (picture.height() + block - 1) / block;
    ByteBuffer source = picture.bytes();
    int[] sums = new int[4 * width * height];
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        int to = 4 * (y / block * width + x / block);
        for (int channel = 0; channel < 3; channel++) {
          sums[to + channel] += source.get(4 * (y * picture.width() + x) + channel) & 0xff;
        }
        // The place of alpha counts the block's pixels, which are fewer at the edges.
        sums[to + 3]++;
      }
    }
    byte[] rgba = new byte[sums.length];
    for (int i = 0; i < sums.length; i++) {
      rgba[i] = (byte) (i % 4 == 3 ? 255 : sums[i] / sums[i | 3]);
    }
    return Base64.getEncoder().encodeToString(ImageFiles.png(new Pixels(width, height, rgba)));
  }
}
