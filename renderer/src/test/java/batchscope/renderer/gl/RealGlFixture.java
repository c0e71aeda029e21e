package batchscope.renderer.gl;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.lwjgl.opengl.GL33C;

/** Gives each test a back end on real OpenGL, and notes the calls that it makes. */
abstract class RealGlFixture {
  record Call(String name, List<Object> arguments) {}

  private static GlContext context;

  final List<Call> calls = Collections.synchronizedList(new ArrayList<>());
  GlBackend backend;

  @BeforeAll
  static void makeContext() throws GlUnavailableException {
    context = GlContext.create();
  }

  @AfterAll
  static void closeContext() {
    context.close();
  }

  @BeforeEach
  void makeBackend() {
    Gl real = new LwjglGl();
    Object noting =
        Proxy.newProxyInstance(
            Gl.class.getClassLoader(),
            new Class<?>[] {Gl.class},
            (proxy, method, arguments) -> {
              calls.add(
                  new Call(
                      method.getName(), arguments == null ? List.of() : Arrays.asList(arguments)));
              try {
                return method.invoke(real, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
    backend = new GlBackend((Gl) noting);
  }

  @AfterEach
  void closeBackendWithoutErrorsOrLeaks() {
    backend.close();
    Assertions.assertThat(GL33C.glGetError()).as("glGetError").isZero();
    for (String kind : List.of("Texture", "Buffer", "Framebuffer", "DepthStencil", "VertexArray")) {
      Assertions.assertThat(count("delete" + kind)).as(kind).isEqualTo(count("create" + kind));
    }
  }

  long count(String name) {
    return calls.stream().filter(call -> call.name().equals(name)).count();
  }

  /** With y counted from the bottom, as in a scene. */
  int pixel(int x, int y) {
    return backend.read(null).at(x, backend.target(null).height() - 1 - y);
  }
}
