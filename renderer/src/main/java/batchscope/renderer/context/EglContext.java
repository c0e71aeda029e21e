package batchscope.renderer.context;

import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglGetDisplay;
import static org.lwjgl.egl.EGL10.eglGetError;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL12.eglReleaseThread;
import static org.lwjgl.egl.EGL14.EGL_DEFAULT_DISPLAY;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY;
import static org.lwjgl.egl.EGL15.EGL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.egl.EGL15.EGL_NO_RESET_NOTIFICATION;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Linux: an EGL context with no surface, which needs no display server. */
record EglContext(long display, long context) implements PlatformContext {
  private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

  static EglContext create() throws Refused {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long display = openDisplay(stack);
      IntBuffer wanted =
          stack.ints(
              EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
      PointerBuffer config = stack.mallocPointer(1);
      IntBuffer found = stack.ints(0);
      if (!eglBindAPI(EGL_OPENGL_API)
          || !eglChooseConfig(display, wanted, config, found)
          || found.get(0) == 0) {
        throw refusal("the EGL driver has no desktop OpenGL");
      }
      long context = createCore(display, config.get(0), EGL_LOSE_CONTEXT_ON_RESET);
      if (context == EGL_NO_CONTEXT) {
        context = createCore(display, config.get(0), EGL_NO_RESET_NOTIFICATION);
      }
      if (context == EGL_NO_CONTEXT) {
        throw refusal("the driver refused a 3.3 core context");
      }
      if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        Refused refusal = refusal("the driver cannot draw without a window");
        eglDestroyContext(display, context);
        throw refusal;
      }
      return new EglContext(display, context);
    }
  }

  /** A driver that cannot tell of a reset may refuse to be asked, so the default goes unsaid. */
  private static long createCore(long display, long config, int onReset) {
    int[] attributes = {
      EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL_CONTEXT_MINOR_VERSION,
      3,
      EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      onReset == EGL_NO_RESET_NOTIFICATION
          ? EGL_NONE
          : EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
      onReset,
      EGL_NONE
    };
    return eglCreateContext(display, config, EGL_NO_CONTEXT, attributes);
  }

  /** Every thread gets the same display, so it is never terminated. */
  private static synchronized long openDisplay(MemoryStack stack) throws Refused {
    long getPlatformDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
    if (getPlatformDisplay != MemoryUtil.NULL) {
      // LWJGL's binding refuses a null native display, which this platform requires.
      long surfaceless =
          JNI.callPPP(
              EGL_PLATFORM_SURFACELESS_MESA,
              EGL_DEFAULT_DISPLAY,
              MemoryUtil.NULL,
              getPlatformDisplay);
      if (initialise(surfaceless, stack)) {
        return surfaceless;
      }
    }
    long display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!initialise(display, stack)) {
      throw refusal("EGL found no graphics driver");
    }
    return display;
  }

  private static boolean initialise(long display, MemoryStack stack) {
    return display != EGL_NO_DISPLAY && eglInitialize(display, stack.ints(0), stack.ints(0));
  }

  private static Refused refusal(String reason) {
    return new Refused(reason + " (EGL status 0x" + Integer.toHexString(eglGetError()) + ")");
  }

  @Override
  public String api() {
    return "EGL";
  }

  @Override
  public void destroy() {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    eglReleaseThread();
  }
}
