package batchscope.renderer.context;

import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.GL_VENDOR;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetString;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 core context with no window, and so no default framebuffer.
 *
 * <p>It is current on the thread that created it, and only that thread may use or close it. A
 * thread holds one context at a time; contexts on different threads share nothing.
 */
public final class GlContext implements AutoCloseable {
  /** The driver behind a context, in its own words, and the system interface that reached it. */
  public record Description(String vendor, String renderer, String version, String api) {
    @Override
    public String toString() {
      return renderer + " (" + vendor + "), OpenGL " + version + ", through " + api;
    }
  }

  private static final Duration LONGEST_RESET = Duration.ofSeconds(5);
  private static final Duration RESET_POLL = Duration.ofMillis(50);

  private final PlatformContext platform;
  private final Description description;
  private final Thread owner = Thread.currentThread();
  private boolean closed;
  private boolean lost;

  private GlContext(PlatformContext platform) {
    this.platform = platform;
    description =
        new Description(text(GL_VENDOR), text(GL_RENDERER), text(GL_VERSION), platform.api());
  }

  /**
   * Loads the system's OpenGL libraries. Call it before starting threads that load libraries of
   * their own, as JavaFX's do: on Linux, LWJGL's search for a library's path deadlocks with a
   * {@code dlopen} on another thread.
   */
  public static void loadLibraries() {
    if (Platform.get() == Platform.LINUX) {
      try {
        EGL.getFunctionProvider();
        GL.getFunctionProvider();
      } catch (LinkageError | IllegalStateException e) {
        // Ignored here: create() fails in the same way, and reports it.
      }
    }
  }

  /** Makes a context current on the calling thread, with LWJGL's capabilities set. */
  public static GlContext create() throws GlUnavailableException {
    try {
      PlatformContext platform =
          switch (Platform.get()) {
            case WINDOWS -> WglContext.create();
            case MACOSX -> CglContext.create();
            default -> EglContext.create();
          };
      return adopt(platform);
    } catch (PlatformContext.Refused e) {
      throw new GlUnavailableException(String.valueOf(e.getMessage()), remedy(), e);
    } catch (LinkageError | IllegalStateException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String reason = "a library could not be loaded (" + cause.getMessage() + ")";
      throw new GlUnavailableException(reason, remedy(), e);
    }
  }

  private static GlContext adopt(PlatformContext platform) throws PlatformContext.Refused {
    boolean adopted = false;
    try {
      if (!GL.createCapabilities(true).OpenGL33) {
        throw new PlatformContext.Refused("the driver offers only " + text(GL_VERSION));
      }
      adopted = true;
      return new GlContext(platform);
    } finally {
      if (!adopted) {
        platform.destroy();
      }
    }
  }

  public Description description() {
    return description;
  }

  /**
   * Whether the driver has reset the GPU, as it may after an update, a sleep or an endless shader.
   * From then on the context ignores every call, and only a new one can draw.
   */
  public boolean isLost() {
    lost = lost || isResetting();
    return lost;
  }

  /** A driver reports a reset only until it is over. macOS reports none. */
  private static boolean isResetting() {
    return GL.getCapabilities().GL_ARB_robustness
        && ARBRobustness.glGetGraphicsResetStatusARB() != GL_NO_ERROR;
  }

  /** No new context can be made until the reset is over. */
  private static void awaitEndOfReset() {
    Instant limit = Instant.now().plus(LONGEST_RESET);
    while (isResetting() && Instant.now().isBefore(limit)) {
      LockSupport.parkNanos(RESET_POLL.toNanos());
    }
  }

  /**
   * Destroys the context, and every OpenGL object made in it.
   *
   * @throws GlContextLostException if it was lost, so that blank pictures never pass for results
   */
  @Override
  public void close() {
    if (!Thread.currentThread().equals(owner)) {
      throw new IllegalStateException("Only thread " + owner.getName() + " may close its context");
    }
    if (closed) {
      return;
    }
    closed = true;
    if (isLost()) {
      awaitEndOfReset();
    }
    GL.setCapabilities(null);
    platform.destroy();
    if (lost) {
      throw new GlContextLostException();
    }
  }

  private static String text(int name) {
    return Objects.requireNonNullElse(glGetString(name), "unknown");
  }

  private static String remedy() {
    return switch (Platform.get()) {
      case WINDOWS ->
          "Install the graphics driver from your GPU's maker. In a virtual machine or over Remote"
              + " Desktop, turn 3D acceleration on.";
      case MACOSX -> "Update macOS. In a virtual machine, turn 3D acceleration on.";
      default ->
          "Install Mesa, which needs no GPU. On Debian and Ubuntu: sudo apt-get install libegl1"
              + " libegl-mesa0 libgl1 libgl1-mesa-dri. If it is installed, set"
              + " LIBGL_ALWAYS_SOFTWARE=1 to pass over a faulty GPU driver.";
    };
  }
}
