package batchscope.inspector.control;

import batchscope.renderer.material.Pixels;
import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.ImagePattern;
import javafx.scene.paint.Paint;

/** Turns the renderer's pixels into JavaFX images. */
public final class FxImages {
  private static final int CHECK = 6;

  /** Checks to lie behind what is transparent, grey enough to show both white and black art. */
  public static final Paint CHECKS = checks();

  private FxImages() {}

  /** An image of at most {@code mostSide} pixels a side; of a larger one, every nth texel. */
  public static Image of(
      Pixels pixels, boolean premultiplied, TextureChannels channels, int mostSide) {
    int step = (Math.max(pixels.width(), pixels.height()) + mostSide - 1) / mostSide;
    int width = Math.max(1, pixels.width() / step);
    int height = Math.max(1, pixels.height() / step);
    PixelFormat<IntBuffer> format =
        premultiplied ? PixelFormat.getIntArgbPreInstance() : PixelFormat.getIntArgbInstance();
    IntBuffer texels = pixels.bytes().asIntBuffer();
    WritableImage image = new WritableImage(width, height);
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        row[x] = channels.toArgb(texels.get((y * pixels.width() + x) * step));
      }
      image.getPixelWriter().setPixels(0, y, width, 1, format, row, 0, width);
    }
    return image;
  }

  private static Paint checks() {
    WritableImage tile = new WritableImage(2 * CHECK, 2 * CHECK);
    for (int y = 0; y < 2 * CHECK; y++) {
      for (int x = 0; x < 2 * CHECK; x++) {
        tile.getPixelWriter().setArgb(x, y, x / CHECK == y / CHECK ? 0xff565b63 : 0xff44484f);
      }
    }
    return new ImagePattern(tile, 0, 0, 2 * CHECK, 2 * CHECK, false);
  }
}
