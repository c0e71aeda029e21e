package batchscope.renderer.context;

import static org.lwjgl.opengl.WGL.wglCreateContext;
import static org.lwjgl.opengl.WGL.wglDeleteContext;
import static org.lwjgl.opengl.WGL.wglGetProcAddress;
import static org.lwjgl.opengl.WGL.wglMakeCurrent;
import static org.lwjgl.opengl.WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB;
import static org.lwjgl.opengl.WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB;
import static org.lwjgl.opengl.WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB;
import static org.lwjgl.opengl.WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB;
import static org.lwjgl.opengl.WGLARBCreateContextRobustness.WGL_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB;
import static org.lwjgl.opengl.WGLARBCreateContextRobustness.WGL_LOSE_CONTEXT_ON_RESET_ARB;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;

/** Windows: a WGL context on a window that is never shown. */
record WglContext(long window, long device, long context) implements PlatformContext {
  static WglContext create() throws Refused {
    // This loads opengl32.dll. A driver refuses a pixel format that was set before that.
    GL.getFunctionProvider();
    long window =
        User32.CreateWindowEx(
            null, 0, "STATIC", "Batchscope", User32.WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    if (window == NULL) {
      throw new Refused("Windows refused a hidden window");
    }
    long device = User32.GetDC(window);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      setPixelFormat(device, stack);
      return new WglContext(window, device, createCoreContext(device, stack));
    } catch (Refused e) {
      destroyWindow(window, device);
      throw e;
    }
  }

  private static void setPixelFormat(long device, MemoryStack stack) throws Refused {
    PIXELFORMATDESCRIPTOR wanted =
        PIXELFORMATDESCRIPTOR
            .calloc(stack)
            .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
            .nVersion((short) 1)
            .dwFlags(GDI32.PFD_SUPPORT_OPENGL | GDI32.PFD_DRAW_TO_WINDOW)
            .cColorBits((byte) 32);
    int format = GDI32.ChoosePixelFormat(null, device, wanted);
    if (format == 0 || !GDI32.SetPixelFormat(null, device, format, wanted)) {
      throw new Refused("the display has no pixel format for OpenGL");
    }
  }

  /** The function that makes a core context can be found only while a legacy one is current. */
  private static long createCoreContext(long device, MemoryStack stack) throws Refused {
    long legacy = wglCreateContext(null, device);
    if (legacy == NULL) {
      throw new Refused("the driver refused a context");
    }
    wglMakeCurrent(null, device, legacy);
    long create = wglGetProcAddress(null, "wglCreateContextAttribsARB");
    long core = NULL;
    if (create != NULL) {
      core = JNI.callPPPP(device, NULL, coreAttributes(stack, /* tellOfResets= */ true), create);
      if (core == NULL) {
        core = JNI.callPPPP(device, NULL, coreAttributes(stack, /* tellOfResets= */ false), create);
      }
    }
    wglMakeCurrent(null, device, core);
    wglDeleteContext(null, legacy);
    if (core == NULL) {
      throw new Refused("the driver refused a 3.3 core context");
    }
    return core;
  }

  /** The address of a list that ends at its first zero. */
  private static long coreAttributes(MemoryStack stack, boolean tellOfResets) {
    return memAddress(
        stack.ints(
            WGL_CONTEXT_MAJOR_VERSION_ARB,
            3,
            WGL_CONTEXT_MINOR_VERSION_ARB,
            3,
            WGL_CONTEXT_PROFILE_MASK_ARB,
            WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
            tellOfResets ? WGL_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB : 0,
            WGL_LOSE_CONTEXT_ON_RESET_ARB,
            0));
  }

  private static void destroyWindow(long window, long device) {
    User32.ReleaseDC(window, device);
    User32.DestroyWindow(null, window);
  }

  @Override
  public String api() {
    return "WGL";
  }

  @Override
  public void destroy() {
    wglMakeCurrent(null, device, NULL);
    wglDeleteContext(null, context);
    destroyWindow(window, device);
  }
}
