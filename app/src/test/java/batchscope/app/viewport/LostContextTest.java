package batchscope.app.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL33C.*;

import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.context.GlContextLostException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

class LostContextTest extends WindowFixture {
  private Document document;

  @BeforeEach
  void openRedScene() throws Exception {
    boolean robust = onRenderThread(backend -> GL.getCapabilities().GL_ARB_robustness);
    assumeTrue(robust, "this driver tells of no resets");
    writeImage("red.png", Pixels.filled(8, 8, 0xff0000ff));
    document =
        open(
            writeScene(
                "red.scene.json",
                "{'format': 1, 'size': [8, 8], 'root': {'type': 'Sprite', 'image': 'red.png', 'position': [4, 4]}}"));
    awaitPixel(4, 4, Color.RED);
  }

  @Test
  void aNewContextDoesTheJobAgainAndGoesOnDrawing() throws Exception {
    List<GlBackend> used = new ArrayList<>();

    int attempts =
        onRenderThread(
            backend -> {
              used.add(backend);
              if (used.size() == 1) {
                reportReset();
              }
              return used.size();
            });

    assertThat(attempts).isEqualTo(2);
    assertThat(used).doesNotHaveDuplicates();
    assertDrawsNewPictures();
  }

  @Test
  void aJobThatAlwaysResetsTheGpuIsGivenUp() throws Exception {
    AtomicInteger attempts = new AtomicInteger();

    assertThatThrownBy(
            () ->
                onRenderThread(
                    backend -> {
                      reportReset();
                      return attempts.incrementAndGet();
                    }))
        .hasCauseInstanceOf(GlContextLostException.class);

    assertThat(attempts).hasValue(2);
    assertDrawsNewPictures();
  }

  private void assertDrawsNewPictures() throws Exception {
    writeImage("blue.png", Pixels.filled(8, 8, 0x0000ffff));
    open(writeScene("blue.scene.json", Files.readString(document.file()).replace("red", "blue")));
    awaitPixel(4, 4, Color.BLUE);
  }

  private <T> T onRenderThread(Function<GlBackend, T> work) throws Exception {
    return CompletableFuture.completedFuture(work)
        .thenComposeAsync(job -> renderer.submit("test", job), Platform::runLater)
        .get(30, TimeUnit.SECONDS);
  }

  /**
   * No call resets a GPU. So this context's question about resets is pointed at glGetError, which
   * likewise gives a fault once, and an error is made.
   */
  private static void reportReset() {
    GLCapabilities functions = GL.getCapabilities();
    PointerBuffer addresses = functions.getAddressBuffer();
    for (int i = 0; i < addresses.capacity(); i++) {
      if (addresses.get(i) == functions.glGetGraphicsResetStatusARB) {
        addresses.put(i, functions.glGetError);
      }
    }
    glEnable(GL_NONE);
  }
}
