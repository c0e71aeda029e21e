package batchscope.app.viewport;

import batchscope.app.surface.BestSurface;
import batchscope.inspector.analysis.overlay.OverlayLegend;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlContextLostException;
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
 * it. If the driver resets the GPU, it makes a new context and does the current job again.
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
    /** Returns what to do on the JavaFX thread, once the context is known to have lasted. */
    Runnable run(Tools tools) throws InterruptedException;

    /** Called on the JavaFX thread in place of a result. By default it is an unexpected error. */
    default void fail(RuntimeException cause) {
      throw cause;
    }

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

  // The render thread's own: what a new context needs to carry on where a lost one stopped.
  private Map<Shader, Shader> replacedShaders = Map.of();
  private @Nullable Job unfinished;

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
    jobs.put(PICTURE, new Drawing(picture));
  }

  /** Draws everything from now on with these shaders in place of their originals. */
  public void replaceShaders(Map<Shader, Shader> byOriginal) {
    Map<Shader, Shader> copy = Map.copyOf(byOriginal);

    jobs.put(
        "replace shaders",
        tools -> {
          replacedShaders = copy;
          tools.backend().replaceShaders(copy);
          tools.painter().forget();
          return () -> Optional.ofNullable(lastAsked).ifPresent(this::show);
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
              public Runnable run(Tools tools) {
                tools.painter().forget();
                T value = work.apply(tools.backend());
                return () -> result.complete(value);
              }

              @Override
              public void fail(RuntimeException cause) {
                result.completeExceptionally(cause);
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
          return () -> {};
        });
  }

  private void serve() {
    try {
      while (true) {
        serveUntilLost();
      }
    } catch (GlUnavailableException | RuntimeException e) {
      Platform.runLater(() -> failure.set(e));
    } catch (InterruptedException e) {
      // Stopping interrupts the thread, and it has now released what it held.
    }
  }

  private void serveUntilLost() throws GlUnavailableException, InterruptedException {
    Job retried = unfinished;
    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend()) {
      Tools tools = new Tools(backend, new IncrementalPainter(backend), new Compositor());
      backend.replaceShaders(replacedShaders);
      Platform.runLater(() -> driver.set(context.description()));
      runJobs(context, tools);
    } catch (GlContextLostException e) {
      // A job that resets the GPU itself, as an endless shader does, must not do so for ever.
      if (retried != null && retried.equals(unfinished)) {
        unfinished = null;
        Platform.runLater(() -> retried.fail(e));
      }
    }
  }

  /** Returns when the context is lost. */
  private void runJobs(GlContext context, Tools tools) throws InterruptedException {
    try {
      while (true) {
        Job job = unfinished == null ? jobs.take() : unfinished;
        unfinished = job;
        Runnable outcome = outcomeOf(job, tools);
        if (context.isLost()) {
          surface.contextLost();
          return;
        }
        unfinished = null;
        Platform.runLater(outcome);
      }
    } finally {
      surface.close();
    }
  }

  private static Runnable outcomeOf(Job job, Tools tools) throws InterruptedException {
    try {
      return job.run(tools);
    } catch (RuntimeException e) {
      return () -> job.fail(e);
    }
  }

  private final class Drawing implements Job {
    private final ViewportRequest picture;

    Drawing(ViewportRequest picture) {
      this.picture = picture;
    }

    @Override
    public Runnable run(Tools tools) throws InterruptedException {
      OverlayLegend legend = tools.painter().paint(picture.replay(), picture.overlay());
      RenderTarget source = tools.backend().target(picture.target());
      do {
        tools.compositor().draw(source, picture, surface.acquire(picture.size()));
      } while (!surface.present());
      return () -> shown.set(new Shown(picture, legend, null));
    }

    @Override
    public void fail(RuntimeException cause) {
      String reason = cause.getMessage() == null ? cause.toString() : cause.getMessage();
      shown.set(new Shown(picture, OverlayLegend.NONE, reason));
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
