package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.optimize.rule.ReorderRule;
import batchscope.scenes.testing.RandomScenes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReorderingTest extends OptimizerFixture {
  private static final String PLAIN = "'image': 'a.png'";
  private static final String GLOW = PLAIN + ", 'blend': 'ADDITIVE'";
  private static final View WIDE = new View(300, 260).withOrigin(new Vec2(70, 70));

  private Path row(String settings, String between) throws IOException {
    return scene(
        settings,
        sprite("one", 20, PLAIN),
        sprite("glow", 70, GLOW + between),
        sprite("two", 120, PLAIN));
  }

  @Test
  void siblingsThatAreApartMeetOnlyOnRequest() throws IOException {
    Path file = row("", "");

    Result unasked = optimize(file);
    assertThat(unasked.after()).isEqualTo(3);
    assertThat(unasked.reasons().get(1)).contains("Reordering might");
    assertThat(optimize(file, REORDER).scene().root().children().stream().map(Node::name))
        .containsExactly("one", "two", "glow");
  }

  @Test
  void aSpriteMovesPastALineUnlessTheLinesWidthReachesIt() throws IOException {
    String line =
        "{'type': 'DrawNode', 'shapes': [{'shape': 'line', 'from': [%1$s, 10], 'to': [%1$s, 110], 'color': '#ff0000ff'}]}";
    for (double x : new double[] {70, 106.2}) {
      Path file = scene("", sprite("one", 20, PLAIN), line.formatted(x), sprite("two", 120, PLAIN));

      assertThat(optimize(file, REORDER).after()).isEqualTo(x == 70 ? 2 : 3);
    }
  }

  @Test
  void aHiddenChildCounts() throws IOException {
    String hidden = "{'type': 'Sprite', 'image': 'b.png', 'position': [37, 6], 'visible': false}";

    assertThat(optimize(row("", ", 'children': [" + hidden + "]"), REORDER).after()).isEqualTo(3);
  }

  @Test
  void soDoesASingleFrameOfTheTimeline() throws IOException {
    String key = "{'frame': %s, 'value': [%s, 60], 'tween': false}";
    String keys =
        String.join(",", key.formatted(0, 70), key.formatted(7, 115), key.formatted(8, 70));
    String timeline = "'timeline': {'duration': 90, 'tracks': [{'node': 3, 'position': [%s]}]},";

    assertThat(optimize(row(timeline.formatted(keys), ""), REORDER).after()).isEqualTo(3);
    assertThat(optimize(row(timeline.formatted(keys.replace("115", "75")), ""), REORDER).after())
        .isEqualTo(2);
  }

  /** The rule by itself, so that the proof cannot cover for it. */
  @Test
  void theRuleAloneChangesNoPixelOfRandomScenesHiddenNodesIncluded() throws IOException {
    RandomScenes.writeAssets(source);
    int saved = 0;
    for (int seed = 0; seed < 100; seed++) {
      Scene original = RandomScenes.of(seed, source);
      Scene edited = RandomScenes.of(seed, source);
      EditStep.all(ReorderRule.propose(RandomScenes.of(seed, source), Progress.NONE), edited)
          .apply();
      saved += original.record().drawCount() - edited.record().drawCount();

      for (Scene scene : List.of(original, edited)) {
        scene.root().subtree().forEach(node -> node.set(Node.VISIBLE, true));
      }
      assertThat(levelsBetween(original, edited, WIDE)).as("seed %d", seed).isZero();
    }
    assertThat(saved).isGreaterThan(30);
  }

  @Test
  void everySuggestionForRandomScenesSavesWhatItSaysKeepsThePictureAndCanBeUndone()
      throws IOException {
    RandomScenes.writeAssets(source);
    int reordered = 0;
    for (int seed = 0; seed < Integer.getInteger("seeds", 15); seed++) {
      Scene scene = RandomScenes.of(seed, source);
      Scene original = RandomScenes.of(seed, source);
      View view = scene.naturalView(null);
      OptimizerInput input = OptimizerInput.of(scene, source.resolve(seed + ".scene.json"), view);
      try (Optimizer optimizer = Optimizer.search(input, REORDER, backend, Progress.NONE)) {
        if (!optimizer.applied().isEmpty()) {
          Patch patch = optimizer.patch();
          patch.files().apply(Progress.NONE);
          scene.assets().reloadIfChanged();
          Edit undo = patch.editOf(scene).apply();

          assertThat(scene.record(view).drawCount())
              .as("seed %d", seed)
              .isEqualTo(optimizer.drawsAfter())
              .isLessThan(original.record(view).drawCount());
          assertThat(levelsBetween(original, scene, view)).as("seed %d", seed).isLessThan(3);
          undo.apply();
          patch.files().reversed().apply(Progress.NONE);
          assertThat(SceneJson.write(scene, PathMapper.UNCHANGED))
              .isEqualTo(SceneJson.write(original, PathMapper.UNCHANGED));
          reordered +=
              optimizer.applied().stream().anyMatch(p -> p.kind() == ChangeKind.REORDER) ? 1 : 0;
        }
      }
    }
    assertThat(reordered).isPositive();
  }

  @Test
  void nothingPassesANodeWhoseTimelineIsTooLongToFollow() throws IOException {
    String timeline =
        """
        'timeline': {'duration': 2000000000, 'tracks': [{'node': 3, 'position': [
          {'frame': 0, 'value': [75, 60]}, {'frame': 2000000000, 'value': [76, 60]}]}]},""";

    assertThat(optimize(row(timeline, ""), REORDER).after()).isEqualTo(3);
  }
}
