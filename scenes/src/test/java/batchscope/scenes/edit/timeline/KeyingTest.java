package batchscope.scenes.edit.timeline;

import static batchscope.scenes.edit.EditFixture.named;
import static batchscope.scenes.edit.EditFixture.scene;
import static batchscope.scenes.edit.EditFixture.text;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyingTest {
  private static final String TIMELINE =
      """
      'timeline': {'duration': 40, 'animations': [{'name': 'out', 'start': 15, 'end': 40}],
        'tracks': [{'node': 5,
          'position': [{'frame': 0, 'value': [0, 0]}, {'frame': 40, 'value': [80, 0]}],
          'rotationSkew': [{'frame': 0, 'value': [30, 30]}]}]},
      """;

  private final Keying keying = new Keying();
  private final History history = new History();
  private Scene scene;
  private Node hero;

  @BeforeEach
  void poseAtFrame20(@TempDir Path folder) {
    scene =
        scene(
            folder,
            TIMELINE,
            "{'type': 'Node', 'name': 'hero', 'id': 5, 'position': [7, 7], 'rotation': 5}");
    hero = named(scene, "hero");
    scene.record(scene.naturalView(20 / 60f));
    keying.set(OptionalInt.of(20), true);
  }

  private void perform(Edit edit) {
    history.perform("Edit", keying.route(List.of(hero), edit));
  }

  private <T> List<Keyframe<T>> keys(Channel<T> channel) {
    return scene.get(Scene.TIMELINE).track(5, channel).orElseThrow().keys();
  }

  @Test
  void aDragStartsFromWhatIsShownAndLeavesTheStoredPose() {
    String before = text(scene);
    History.Gesture drag = history.begin("Move");
    for (int up = 1; up <= 3; up++) {
      drag.update(
          keying.route(List.of(hero), TransformEdits.move(List.of(hero), new Vector2d(0, up))));
    }
    drag.commit();

    assertThat(keys(Channel.POSITION)).hasSize(3).contains(new Keyframe<>(20, new Vec2(40, 3)));
    assertThat(keys(Channel.ROTATION_SKEW)).hasSize(1);
    assertThat(hero.stored(Node.POSITION)).isEqualTo(new Vec2(7, 7));
    history.undo();
    assertThat(text(scene)).isEqualTo(before);
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void aRotationIsReadAndKeyedAsOneAngle() {
    assertThat(keying.edited(hero, Node.ROTATION)).isEqualTo(30);
    perform(Edit.set(hero, Node.ROTATION, 90f));

    assertThat(keys(Channel.ROTATION_SKEW)).contains(new Keyframe<>(20, new Vec2(90, 90)));
    assertThat(hero.stored(Node.ROTATION)).isEqualTo(5);
  }

  @Test
  void aNewTrackBeginsWithItsClipAtTheValueSoFar() {
    perform(Edit.set(hero, Node.OPACITY, 0));

    assertThat(keys(Channel.OPACITY))
        .containsExactly(new Keyframe<>(15, 255), new Keyframe<>(20, 0));
  }

  @Test
  void whatNoTrackCanHoldIsStored() {
    Timeline before = scene.get(Scene.TIMELINE);
    perform(Edit.set(hero, Node.TAG, 3));

    assertThat(hero.stored(Node.TAG)).isEqualTo(3);
    assertThat(scene.get(Scene.TIMELINE)).isEqualTo(before);
  }

  @Test
  void theValueThatIsShownAlreadyMakesNoStep() {
    perform(Edit.set(hero, Node.POSITION, new Vec2(40, 0)));

    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void withoutAutoKeyOnlyTheButtonSetsKeys() {
    keying.set(OptionalInt.of(20), false);
    perform(Edit.set(hero, Node.POSITION, Vec2.ZERO));
    assertThat(hero.stored(Node.POSITION)).isEqualTo(Vec2.ZERO);
    assertThat(keying.mark(List.of(hero), Node.POSITION)).isEqualTo(Keying.Mark.BETWEEN_KEYS);

    keying.toggleKey(List.of(hero), Node.POSITION).apply();
    assertThat(keys(Channel.POSITION)).contains(new Keyframe<>(20, new Vec2(40, 0)));
    keying.toggleKey(List.of(hero), Node.POSITION).apply();
    assertThat(keys(Channel.POSITION)).hasSize(2);
  }
}
