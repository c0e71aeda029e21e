package batchscope.scenes.asset.font;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;

/** A grey image that records how much of each pixel some shapes cover. */
final class CoverageMask {
  static {
    requireNoDisplay();
  }

  private final BufferedImage image;
  private final byte[] levels;

  CoverageMask(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    levels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  /** Without this, AWT connects to the display, which may be absent or belong to JavaFX. */
  static void requireNoDisplay() {
    System.getProperties().putIfAbsent("java.awt.headless", "true");
  }

  /** Adds {@code shape}, moved by {@code x} and {@code y}. */
  void fill(Shape shape, float x, float y) {
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.translate(x, y);
    graphics.fill(shape);
    graphics.dispose();
  }

  /** The coverage, from 0 to 255, of a pixel counted along the rows. */
  int at(int pixel) {
    return levels[pixel] & 0xff;
  }
}
