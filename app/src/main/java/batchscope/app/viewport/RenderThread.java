package batchscope.app.viewport;

import batchscope.app.surface.BestSurface;
import batchscope.app.surface.Surface;
import batchscope.inspector.analysis.overlay.OverlayLegend;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.RenderTarget;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Shader;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that owns OpenGL. All its methods but {@link #stop} are for the JavaFX thread, and
 * never wait; properties change and futures complete there too. It sleeps while nothing is asked of
 * it.
 */
public final class RenderThread {
  private static final String PICTURE = "picture";
  private static final long STOP_MILLIS = 3000;

  /**
   * What came of a picture.
   *
   * @param failure why it could not be drawn, or null if it is on the surface
   */
  public record Shown(ViewportRequest picture, OverlayLegend legend, @Nullable String failure) {}

  private record Tools(GlBackend backend, IncrementalPainter painter, Compositor compositor) {}

  private interface Job {
    void run(Tools tools) throws InterruptedException;

    default void drop() {}
  }

  private final BestSurface surface = new BestSurface();
  private final CoalescingQueue<Job> jobs = new CoalescingQueue<>();
  private final ReadOnlyObjectWrapper<GlContext.@Nullable Description> driver =
      new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable Exception> failure = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable Shown> shown = new ReadOnlyObjectWrapper<>();
  private final Thread thread = new Thread(this::serve, "Batchscope render");

  private @Nullable ViewportRequest lastAsked;

  private RenderThread() {}

  public static RenderThread start() {
    RenderThread started = new RenderThread();
    // A driver that hangs must not keep the process alive.
    started.thread.setDaemon(true);
    started.thread.start();
    return started;
  }

  public BestSurface surface() {
    return surface;
  }

  /** Null until the context is made. */
  public ReadOnlyObjectProperty<GlContext.@Nullable Description> driver() {
    return driver.getReadOnlyProperty();
  }

  /** Why nothing can be drawn, most often a {@link GlUnavailableException}; null if all is well. */
  public ReadOnlyObjectProperty<@Nullable Exception> failure() {
    return failure.getReadOnlyProperty();
  }

  /** The picture last drawn. */
  public ReadOnlyObjectProperty<@Nullable Shown> shown() {
    return shown.getReadOnlyProperty();
  }

  /** Draws a picture, in place of any that still waits. */
  public void show(ViewportRequest picture) {
    lastAsked = picture;
    jobs.put(PICTURE, tools -> draw(picture, tools));
  }

  /** Draws everything from now on with these shaders in place of their originals. */
  public void replaceShaders(Map<Shader, Shader> byOriginal) {
    Map<Shader, Shader> copy = Map.copyOf(byOriginal);

    jobs.put(
        "replace shaders",
        tools -> {
          tools.backend().replaceShaders(copy);
          tools.painter().forget();
          Platform.runLater(() -> Optional.ofNullable(lastAsked).ifPresent(this::show));
        });
  }

  /**
   * Runs other work with the back end, which it may leave at any command of any frame. Newer work
   * with the same tag cancels it while it waits.
   */
  public <T> CompletableFuture<T> submit(String tag, Function<GlBackend, T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Job replaced =
        jobs.put(
            tag,
            new Job() {
              @Override
              public void run(Tools tools) {
                tools.painter().forget();
                try {
                  T value = work.apply(tools.backend());
                  Platform.runLater(() -> result.complete(value));
                } catch (RuntimeException e) {
                  Platform.runLater(() -> result.completeExceptionally(e));
                }
              }

              @Override
              public void drop() {
                result.cancel(false);
              }
            });
    if (replaced != null) {
      replaced.drop();
    }
    return result;
  }

  /** The picture of a whole frame, under the rules of {@link #submit}. */
  public CompletableFuture<Pixels> paint(String tag, Frame frame) {
    return submit(
        tag,
        backend -> {
          backend.draw(frame);
          return backend.read(null);
        });
  }

  /** Frees all that frames have put into OpenGL. What is drawn next is uploaded again. */
  public void release() {
    jobs.put(
        "release",
        tools -> {
          tools.painter().forget();
          tools.backend().begin(new Frame());
          tools.backend().releaseUnused();
        });
  }

  private void serve() {
    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend();
        surface) {
      Tools tools = new Tools(backend, new IncrementalPainter(backend), new Compositor());
      Platform.runLater(() -> driver.set(context.description()));
      while (true) {
        jobs.take().run(tools);
      }
    } catch (GlUnavailableException | RuntimeException e) {
      Platform.runLater(() -> failure.set(e));
    } catch (InterruptedException e) {
      // Stopping interrupts the thread, and it has now released what it held.
    }
  }

  private void draw(ViewportRequest picture, Tools tools) throws InterruptedException {
    try {
      OverlayLegend legend = tools.painter().paint(picture.replay(), picture.overlay());
      RenderTarget source = tools.backend().target(picture.target());
      Surface.Target target = surface.acquire(picture.size());
      tools.compositor().draw(source, picture, target);
      if (surface.present()) {
        Platform.runLater(() -> shown.set(new Shown(picture, legend, null)));
      } else {
        jobs.putIfAbsent(PICTURE, again -> draw(picture, again));
      }
    } catch (RuntimeException e) {
      String reason = e.getMessage() == null ? e.toString() : e.getMessage();
      Platform.runLater(() -> shown.set(new Shown(picture, OverlayLegend.NONE, reason)));
    }
  }

  /**
   * Waits a little for the thread to release OpenGL: a driver may crash if the process ends in the
   * middle of a call. Not for the JavaFX thread, whose help the surface needs.
   */
  public void stop() throws InterruptedException {
    thread.interrupt();
    thread.join(STOP_MILLIS);
  }
}
