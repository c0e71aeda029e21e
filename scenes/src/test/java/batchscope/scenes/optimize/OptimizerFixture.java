package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Optimises files on real OpenGL, and holds each copy against its original by itself. */
abstract class OptimizerFixture {
  static final OptimizerOptions REORDER = also(ChangeKind.REORDER);

  /** Every kind that leaves the picture as it is, but for reordering. */
  static final OptimizerOptions EXACT =
      also(
          ChangeKind.EMPTY_SPRITES,
          ChangeKind.INVISIBLE_BACKGROUNDS,
          ChangeKind.SCISSORS,
          ChangeKind.SHARED_STATES,
          ChangeKind.BLENDS);

  private static GlContext context;
  static GlBackend backend;

  @TempDir Path temporary;
  Path source;
  private int copies;

  /** An optimised copy, reopened from its folder. */
  record Result(
      int before, int after, Scene scene, Path file, List<String> kinds, List<String> reasons) {}

  static OptimizerOptions also(ChangeKind... kinds) {
    return OptimizerOptions.DEFAULT.with(List.of(kinds));
  }

  @BeforeAll
  static void startGl() throws GlUnavailableException {
    context = GlContext.create();
    backend = new GlBackend();
  }

  @AfterAll
  static void stopGl() {
    backend.close();
    context.close();
  }

  @BeforeEach
  void writeImages() throws IOException {
    source = Files.createDirectories(temporary.resolve("cocosstudio"));
    for (String name : List.of("a.png", "b.png", "c.png")) {
      noise(name, 16, 12);
    }
  }

  /** Every texel differs from its neighbours, so any wrong one shows. */
  void noise(String name, int width, int height) throws IOException {
    byte[] rgba = new byte[4 * width * height];
    new Random(name.hashCode()).nextBytes(rgba);
    Files.write(source.resolve(name), ImageFiles.png(new Pixels(width, height, rgba)));
  }

  /** Takes single quotes for double ones. */
  Path write(String name, String text) throws IOException {
    return Files.writeString(source.resolve(name), text.replace('\'', '"'));
  }

  Path scene(String settings, String... nodes) throws IOException {
    return write(
        "menu.scene.json",
        "{'format': 1, 'size': [160, 120], %s 'root': {'type': 'Node', 'children': [%s]}}"
            .formatted(settings, String.join(",", nodes)));
  }

  /** Magnified, and off the pixel grid, so that its edges are filtered. */
  static String sprite(String name, int x, String keys) {
    return "{'type': 'Sprite', 'name': '%s', 'position': [%s.3, 60.4], 'scale': [1.7, 2.1], %s}"
        .formatted(name, x, keys);
  }

  Result optimize(Path file) throws IOException {
    return optimize(file, OptimizerOptions.DEFAULT);
  }

  Result optimize(Path file, OptimizerOptions options) throws IOException {
    return optimize(file, options, SceneFormat.open(file).naturalView(null));
  }

  Result optimize(Path file, OptimizerOptions options, View view) throws IOException {
    Scene original = SceneFormat.open(file);
    OptimizerInput input = OptimizerInput.of(original, file, view);
    try (Optimizer optimizer = Optimizer.search(input, options, backend, Progress.NONE)) {
      Path copy = optimizer.writeCopy(temporary.resolve("out" + copies++)).scene();
      Scene reopened = SceneFormat.open(copy);
      assertThat(levelsBetween(original, reopened, view)).as("%s", file).isLessThanOrEqualTo(2);
      return new Result(
          original.record(view).drawCount(),
          reopened.record(view).drawCount(),
          reopened,
          copy,
          optimizer.applied().stream().map(part -> part.kind().code()).toList(),
          optimizer.remainingBreaks(input.scenes().get(0).key()).stream()
              .map(RemainingBreak::reason)
              .toList());
    }
  }

  /** Worked out here, so that a fault in the proof's own comparison cannot hide. */
  static int levelsBetween(Scene first, Scene second, View view) {
    ByteBuffer a = picture(first, view);
    ByteBuffer b = picture(second, view);
    int most = 0;
    for (int i = 0; i < a.limit(); i++) {
      most = Math.max(most, Math.abs((a.get(i) & 0xff) - (b.get(i) & 0xff)));
    }
    return most;
  }

  private static ByteBuffer picture(Scene scene, View view) {
    backend.draw(scene.record(view));
    return backend.read(null).opaque().bytes();
  }
}
