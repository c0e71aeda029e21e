package batchscope.renderer.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL33C.*;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;

class GlContextTest {
  @Test
  void makesACoreContextAndNamesItsDriver() throws Exception {
    try (GlContext context = GlContext.create()) {
      assertThat(glGetInteger(GL_CONTEXT_PROFILE_MASK)).isEqualTo(GL_CONTEXT_CORE_PROFILE_BIT);
      assertThat(context.description().toString())
          .contains(glGetString(GL_RENDERER), glGetString(GL_VERSION));
    }
  }

  @Test
  void aContextOutlivesThoseOfOtherThreads() throws Exception {
    CyclicBarrier bothOpen = new CyclicBarrier(2);
    FutureTask<Integer> other =
        new FutureTask<>(
            () -> {
              try (GlContext context = GlContext.create()) {
                assertThat(context.description().api()).isNotEmpty();
                bothOpen.await(30, TimeUnit.SECONDS);
                return clearAndReadRed(0);
              }
            });
    new Thread(other).start();
    try (GlContext context = GlContext.create()) {
      assertThat(context.description().api()).isNotEmpty();
      bothOpen.await(30, TimeUnit.SECONDS);
      assertThat(other.get()).isZero();
      assertThat(clearAndReadRed(1)).isEqualTo(255);
    }
  }

  @Test
  void onlyItsOwnThreadMayCloseIt() throws Exception {
    try (GlContext context = GlContext.create()) {
      assertThatThrownBy(() -> CompletableFuture.runAsync(context::close).join())
          .hasCauseInstanceOf(IllegalStateException.class);
    }
  }

  private static int clearAndReadRed(float red) {
    int colour = glGenRenderbuffers();
    glBindRenderbuffer(GL_RENDERBUFFER, colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
    glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
    glClearColor(red, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    int[] pixel = new int[1];
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV, pixel);
    return pixel[0] & 0xff;
  }

  @Test
  void asksToBeToldOfResets() throws Exception {
    try (GlContext context = GlContext.create()) {
      assumeTrue(GL.getCapabilities().GL_ARB_robustness, "this driver tells of no resets");
      assumeTrue(
          !context.description().api().equals("WGL")
              || GL.createCapabilitiesWGL().WGL_ARB_create_context_robustness,
          "Wine cannot be asked for them");
      assertThat(glGetInteger(ARBRobustness.GL_RESET_NOTIFICATION_STRATEGY_ARB))
          .isEqualTo(ARBRobustness.GL_LOSE_CONTEXT_ON_RESET_ARB);
      assertThat(context.isLost()).isFalse();
    }
  }
}
