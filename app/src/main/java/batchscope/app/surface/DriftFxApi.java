package batchscope.app.surface;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import javafx.scene.Node;

/**
 * The part of DriftFX 1.0.0 that Batchscope calls. DriftFX is not on Maven Central, so it is bound
 * by reflection, and all at once, so that a version that differs is refused before it is used.
 */
final class DriftFxApi {
  static final String PACKAGE = "org.eclipse.fx.drift.";

  /** One is drawn into while JavaFX shows the other. */
  private static final int IMAGES = 2;

  /** DriftFX, or the JavaFX internals that it calls, threw or showed no picture. */
  static final class Failure extends RuntimeException {
    Failure(String reason) {
      super(reason);
    }

    Failure(Throwable cause) {
      super(cause.toString(), cause);
    }
  }

  /** How pictures reach JavaFX: a TransferType, and its name. */
  record Transfer(String name, Object type) {}

  private final Class<?> transferTypes;
  private final Constructor<? extends Node> newSurface;
  private final Constructor<?> newSize;
  private final Constructor<?> newConfig;
  private final Object mailbox;
  private final Method isAvailable;
  private final Method getRenderer;
  private final Method getTextureId;
  private final Method createSwapchain;
  private final Method acquire;
  private final Method present;
  private final Method dispose;

  static boolean isPresent(ClassLoader loader) {
    return loader.getResource(PACKAGE.replace('.', '/') + "GLRenderer.class") != null;
  }

  DriftFxApi(ClassLoader loader) throws ReflectiveOperationException {
    Class<?> surface = loader.loadClass(PACKAGE + "DriftFXSurface");
    Class<?> gl = loader.loadClass(PACKAGE + "GLRenderer");
    Class<?> swapchain = loader.loadClass(PACKAGE + "Swapchain");
    Class<?> config = loader.loadClass(PACKAGE + "SwapchainConfig");
    Class<?> target = loader.loadClass(PACKAGE + "RenderTarget");
    Class<?> size = loader.loadClass(PACKAGE + "Vec2i");
    Class<?> mode = loader.loadClass(PACKAGE + "PresentationMode");
    Class<?> transfer = loader.loadClass(PACKAGE + "TransferType");
    transferTypes = loader.loadClass(PACKAGE + "StandardTransferTypes");
    newSurface = surface.asSubclass(Node.class).getConstructor();
    newSize = size.getConstructor(int.class, int.class);
    newConfig = config.getConstructor(size, int.class, mode, transfer);
    mailbox = mode.getField("MAILBOX").get(null);
    isAvailable = transfer.getMethod("isAvailable");
    getRenderer = gl.getMethod("getRenderer", surface);
    getTextureId = gl.getMethod("getGLTextureId", target);
    createSwapchain = loader.loadClass(PACKAGE + "Renderer").getMethod("createSwapchain", config);
    acquire = swapchain.getMethod("acquire");
    present = swapchain.getMethod("present", target);
    dispose = swapchain.getMethod("dispose");
  }

  Node newSurface() {
    return call(newSurface::newInstance);
  }

  /** Windows and macOS can share a texture with JavaFX; elsewhere it is copied. */
  Transfer fastestTransfer() {
    return call(
        () -> {
          for (String name : List.of("NVDXInterop", "IOSurface")) {
            Transfer shared = transfer(name);
            if ((boolean) isAvailable.invoke(shared.type())) {
              return shared;
            }
          }
          return transfer("MainMemory");
        });
  }

  private Transfer transfer(String name) throws ReflectiveOperationException {
    return new Transfer(name, transferTypes.getField(name).get(null));
  }

  Object createSwapchain(Node surface, int width, int height, Transfer transfer) {
    return call(
        () -> {
          Object size = newSize.newInstance(width, height);
          Object config = newConfig.newInstance(size, IMAGES, mailbox, transfer.type());
          return createSwapchain.invoke(getRenderer.invoke(null, surface), config);
        });
  }

  Object acquire(Object swapchain) throws InterruptedException {
    try {
      return call(() -> acquire.invoke(swapchain));
    } catch (Failure e) {
      if (e.getCause() instanceof InterruptedException interrupted) {
        throw interrupted;
      }
      throw e;
    }
  }

  int textureOf(Object target) {
    return call(() -> (Integer) getTextureId.invoke(null, target));
  }

  void present(Object swapchain, Object target) {
    call(() -> present.invoke(swapchain, target));
  }

  void dispose(Object swapchain) {
    call(() -> dispose.invoke(swapchain));
  }

  private interface Call<T> {
    T run() throws ReflectiveOperationException;
  }

  private static <T> T call(Call<T> call) {
    try {
      return call.run();
    } catch (InvocationTargetException e) {
      throw new Failure(e.getTargetException());
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new Failure(e);
    }
  }
}
