package batchscope.renderer.context;

import static org.lwjgl.opengl.CGL.CGLChoosePixelFormat;
import static org.lwjgl.opengl.CGL.CGLCreateContext;
import static org.lwjgl.opengl.CGL.CGLDestroyContext;
import static org.lwjgl.opengl.CGL.CGLDestroyPixelFormat;
import static org.lwjgl.opengl.CGL.CGLErrorString;
import static org.lwjgl.opengl.CGL.CGLSetCurrentContext;
import static org.lwjgl.opengl.CGL.kCGLNoError;
import static org.lwjgl.opengl.CGL.kCGLOGLPVersion_3_2_Core;
import static org.lwjgl.opengl.CGL.kCGLPFAAllowOfflineRenderers;
import static org.lwjgl.opengl.CGL.kCGLPFAOpenGLProfile;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** macOS: a CGL context, which unlike GLFW does not compete with JavaFX for the main thread. */
record CglContext(long context) implements PlatformContext {
  static CglContext create() throws Refused {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      // Asking for 3.2 core gives the newest core version that the machine has.
      IntBuffer wanted =
          stack.ints(
              kCGLPFAOpenGLProfile, kCGLOGLPVersion_3_2_Core, kCGLPFAAllowOfflineRenderers, 0);
      PointerBuffer format = stack.callocPointer(1);
      require(CGLChoosePixelFormat(wanted, format, stack.ints(0)));
      if (format.get(0) == NULL) {
        throw new Refused("no renderer has a core profile");
      }
      PointerBuffer context = stack.callocPointer(1);
      int status = CGLCreateContext(format.get(0), NULL, context);
      CGLDestroyPixelFormat(format.get(0));
      require(status);
      require(CGLSetCurrentContext(context.get(0)));
      return new CglContext(context.get(0));
    }
  }

  private static void require(int status) throws Refused {
    if (status != kCGLNoError) {
      throw new Refused("CGL refused a context (" + CGLErrorString(status) + ")");
    }
  }

  @Override
  public String api() {
    return "CGL";
  }

  @Override
  public void destroy() {
    CGLSetCurrentContext(NULL);
    CGLDestroyContext(context);
  }
}
