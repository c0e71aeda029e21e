package batchscope.app.inspection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.pixel.PixelHistory;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.sample.Sample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A history ends in the colour on screen, in the window and in every render target. */
class PixelHistoryAgreementTest {
  private static final Path CASES = Path.of("../../shared/conformance/scenes");
  private static final int PIXELS_A_TARGET = 8;

  private final Random random = new Random(5);
  private GlContext context;
  private GlBackend backend;

  @BeforeEach
  void openContext() throws Exception {
    context = GlContext.create();
    backend = new GlBackend();
  }

  @AfterEach
  void closeContext() {
    backend.close();
    context.close();
  }

  @Test
  void inTheSamples() throws Exception {
    for (Sample sample : Sample.ALL) {
      check(sample.name(), sample.open().record());
    }
  }

  @Test
  void inTheConformanceScenes() throws Exception {
    assumeTrue(Files.isDirectory(CASES), "skipped: there are no conformance cases in " + CASES);
    try (Stream<Path> files = Files.list(CASES)) {
      for (Path file :
          files.filter(each -> each.toString().endsWith(".scene.json")).sorted().toList()) {
        check(file.toString(), SceneFormat.open(file).record());
      }
    }
  }

  private void check(String name, Frame frame) {
    for (Texture target :
        IntStream.range(0, frame.commandCount())
            .mapToObj(i -> frame.state(i).target())
            .distinct()
            .toList()) {
      backend.draw(frame);
      Pixels screen = backend.read(target);
      for (int i = 0; i < PIXELS_A_TARGET; i++) {
        Pixel pixel = pick(screen, target, i % 2 == 0);
        assertThat(
                Formatting.color(
                    PixelHistory.of(backend, FrameReplay.whole(frame), pixel).finalColor()))
            .as("%s, %s", name, pixel)
            .isEqualTo(Formatting.color(screen.at(pixel.x(), screen.height() - 1 - pixel.y())));
      }
    }
  }

  /** Edges are where a history goes wrong, and most pixels are plain background. */
  private Pixel pick(Pixels screen, Texture target, boolean onEdge) {
    for (int tries = 0; ; tries++) {
      int x = random.nextInt(screen.width());
      int y = random.nextInt(screen.height());
      int other = onEdge ? screen.at(Math.max(0, x - 1), Math.max(0, y - 1)) : screen.at(0, 0);
      if (screen.at(x, y) != other || tries > 5000) {
        return new Pixel(target, x, screen.height() - 1 - y);
      }
    }
  }
}
