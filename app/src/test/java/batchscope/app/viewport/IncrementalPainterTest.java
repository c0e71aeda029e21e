package batchscope.app.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.GlCounter;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalPainterTest {
  private static final int PIXELS_A_SPRITE = 16;

  @Test
  void aSelectionDrawsOnlyWhatIsNew(@TempDir Path folder) throws Exception {
    Files.write(folder.resolve("red.png"), ImageFiles.png(Pixels.filled(4, 4, 0xff0000ff)));
    Node root = new Node();
    for (int i = 0; i < 10; i++) {
      Sprite sprite = new Sprite();
      sprite.set(Sprite.IMAGE, "red.png");
      sprite.setPosition(10 + 8 * i, 50);
      root.add(sprite);
    }
    Frame frame = new Scene(new Assets(folder), root).record(new View(100, 100));

    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend()) {
      IncrementalPainter painter = new IncrementalPainter(backend);
      long[] spritesDrawn =
          IntStream.of(5, 6, 6, 9, 2)
              .mapToObj(end -> new FrameReplay(frame, end, new BitSet()))
              .mapToLong(to -> GlCounter.FRAGMENTS.of(() -> painter.paint(to, Overlay.NONE)))
              .map(fragments -> fragments / PIXELS_A_SPRITE)
              .toArray();
      assertThat(spritesDrawn).as(context.description().toString()).containsExactly(5, 1, 0, 3, 2);
    }
  }
}
