package batchscope.app.surface;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.concurrent.Semaphore;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Reads each picture back into one of two images, while JavaFX shows the other. */
final class PixelBufferSurface implements Surface {
  /** Images grow in steps, so that dragging the window's edge seldom allocates. */
  private static final int STEP = 128;

  private static final Size NO_SIZE = new Size(0, 0, 1);

  private final ImageView view = new ImageView();
  private final Semaphore backIsHidden = new Semaphore(1);
  private @Nullable Page front;
  private @Nullable Page back;
  private Size size = NO_SIZE;
  private int framebuffer;
  private int colour;

  PixelBufferSurface() {
    view.setSmooth(false);
  }

  @Override
  public Node node() {
    return view;
  }

  @Override
  public Target acquire(Size wanted) {
    if (framebuffer == 0) {
      framebuffer = glGenFramebuffers();
      colour = glGenRenderbuffers();
    }
    if (!wanted.equals(size)) {
      size = wanted;
      glBindRenderbuffer(GL_RENDERBUFFER, colour);
      glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width(), size.height());
      glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
    }
    return new Target(framebuffer, /* topRowFirst= */ true);
  }

  @Override
  public boolean present() throws InterruptedException {
    backIsHidden.acquire();
    Page page = Page.holding(size, back);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glPixelStorei(GL_PACK_ROW_LENGTH, page.pixels.getWidth());
    glReadPixels(0, 0, size.width(), size.height(), GL_BGRA, GL_UNSIGNED_BYTE, page.bytes);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    back = front;
    front = page;
    Size shown = size;
    Platform.runLater(() -> show(page, shown));
    return true;
  }

  private void show(Page page, Size shown) {
    page.pixels.updateBuffer(unused -> null);
    view.setImage(page.image);
    view.setViewport(new Rectangle2D(0, 0, shown.width(), shown.height()));
    view.setFitWidth(shown.width() / shown.scale());
    view.setFitHeight(shown.height() / shown.scale());
    backIsHidden.release();
  }

  @Override
  public void close() {
    glDeleteFramebuffers(framebuffer);
    glDeleteRenderbuffers(colour);
    // After a lost context it is used again, in the next one.
    framebuffer = 0;
    size = NO_SIZE;
  }

  private static final class Page {
    final ByteBuffer bytes;
    final PixelBuffer<ByteBuffer> pixels;
    final WritableImage image;

    Page(int width, int height) {
      bytes = ByteBuffer.allocateDirect(width * height * 4);
      pixels = new PixelBuffer<>(width, height, bytes, PixelFormat.getByteBgraPreInstance());
      image = new WritableImage(pixels);
    }

    static Page holding(Size size, @Nullable Page old) {
      int width = (size.width() + STEP - 1) / STEP * STEP;
      int height = (size.height() + STEP - 1) / STEP * STEP;
      return old != null && old.pixels.getWidth() == width && old.pixels.getHeight() == height
          ? old
          : new Page(width, height);
    }
  }
}
