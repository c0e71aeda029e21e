package batchscope.benchmarks;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.TemporaryFolders;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** How much longer the optimiser takes over 10,000 nodes than over 1,000, on real OpenGL. */
public final class OptimizerScaling {
  private static final int RUNS = 5;
  private static final int SPACING = 48;
  private static final Vec2 FRAME = new Vec2(960, 640);
  private static final List<String> IMAGES = List.of("art/coin.png", "art/gem.png");

  private enum Layout {
    /** Turned at random, all within the frame, and so ever deeper on top of each other. */
    HEAP,
    /** Side by side in a square that outgrows the frame. */
    GRID
  }

  private record Run(double seconds, int before, int after) {}

  private OptimizerScaling() {}

  public static void main(String[] arguments) throws IOException, GlUnavailableException {
    Path sample = Sample.DEFAULT.copyTo(TemporaryFolders.create("benchmark"));
    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend()) {
      System.out.println(context.description());
      for (Layout layout : Layout.values()) {
        Run[] small = new Run[RUNS];
        Run[] large = new Run[RUNS];
        // In turn, so that warming up and other load fall on both alike.
        for (int run = 0; run < RUNS; run++) {
          small[run] = optimize(layout, 1_000, sample, backend);
          large[run] = optimize(layout, 10_000, sample, backend);
        }
        System.out.printf(
            Locale.ROOT,
            "%s: %.2f s (%d to %d draws), %.2f s (%d to %d draws), %.1f times as long%n",
            layout,
            median(small),
            small[0].before,
            small[0].after,
            median(large),
            large[0].before,
            large[0].after,
            median(large) / median(small));
      }
    }
  }

  private static double median(Run[] runs) {
    return Arrays.stream(runs).mapToDouble(Run::seconds).sorted().toArray()[RUNS / 2];
  }

  private static Run optimize(Layout layout, int count, Path file, GlBackend backend)
      throws IOException {
    Scene scene = scene(layout, count, file.resolveSibling(""));
    long start = System.nanoTime();
    OptimizerInput input = OptimizerInput.of(scene, file, scene.naturalView(null));
    OptimizerOptions options = OptimizerOptions.DEFAULT.with(List.of(ChangeKind.REORDER));
    try (Optimizer optimizer = Optimizer.search(input, options, backend, Progress.NONE)) {
      optimizer.writeCopy(file.resolveSibling(layout + "-" + count));
      int after = optimizer.remainingBreaks(input.scenes().get(0).key()).size() + 1;
      return new Run((System.nanoTime() - start) / 1e9, optimizer.drawsBefore(), after);
    }
  }

  private static Scene scene(Layout layout, int count, Path resources) {
    Random random = new Random(1);
    int columns = (int) Math.sqrt(count);
    Node root = new Node();
    for (int i = 0; i < count; i++) {
      Sprite sprite = new Sprite();
      sprite.set(Sprite.IMAGE, IMAGES.get(i % IMAGES.size()));
      sprite.set(
          MaterialProperties.BLEND,
          Optional.of(BlendFunc.ADDITIVE).filter(b -> random.nextInt(10) == 0));
      if (layout == Layout.HEAP) {
        sprite.setPosition(random.nextFloat(FRAME.x()), random.nextFloat(FRAME.y()));
        sprite.setRotation(random.nextFloat(360));
      } else {
        sprite.setPosition(SPACING * (i % columns), SPACING * Math.floorDiv(i, columns));
      }
      root.add(sprite);
    }
    Scene scene = new Scene(new Assets(resources), root);
    scene.set(Scene.SIZE, FRAME);
    return scene;
  }
}
