package batchscope.app.surface;

import javafx.scene.Node;

/**
 * A JavaFX node that OpenGL draws into.
 *
 * <p>A surface is made on the JavaFX thread. Acquiring, presenting and closing belong to the thread
 * that owns the context, and may wait for JavaFX; JavaFX never waits for them.
 */
public interface Surface extends AutoCloseable {
  /** A size in device pixels, with the number of them in one JavaFX unit. */
  record Size(int width, int height, double scale) {
    /** The smallest size that covers an area given in JavaFX units. */
    public static Size covering(double width, double height, double scale) {
      return new Size(pixels(width * scale), pixels(height * scale), scale);
    }

    // Layout snaps to device pixels, so anything this close to a whole number is one.
    private static int pixels(double length) {
      return Math.max(1, (int) Math.ceil(length - 1e-3));
    }
  }

  /**
   * Where to draw. Every pixel must be drawn, and opaque.
   *
   * @param topRowFirst whether the framebuffer's row 0 is shown at the top, not at the bottom
   */
  record Target(int framebuffer, boolean topRowFirst) {}

  /** Shows the last picture presented, one pixel to a device pixel, from its top left corner. */
  Node node();

  Target acquire(Size size) throws InterruptedException;

  /** Shows what was drawn into the target last acquired. If it could not, draw that again. */
  boolean present() throws InterruptedException;

  @Override
  void close();
}
