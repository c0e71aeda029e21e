package batchscope.scenes.edit.timeline;

import static batchscope.scenes.edit.EditFixture.allNamed;
import static batchscope.scenes.edit.EditFixture.scene;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyEditsTest {
  private static final Timeline FADE =
      KeyEdits.sequence(Timeline.NONE, 2, Channel.OPACITY, 0, 10, List.of(0, 100, 200));

  @TempDir Path folder;

  private static Set<KeyRef> keys(int... frames) {
    return IntStream.of(frames)
        .mapToObj(frame -> new KeyRef(2, Channel.OPACITY, frame))
        .collect(Collectors.toSet());
  }

  private static String spell(Timeline timeline, long node) {
    return timeline.track(node, Channel.OPACITY).orElseThrow().keys().stream()
        .map(key -> key.frame() + "=" + key.value())
        .collect(Collectors.joining(" "));
  }

  @Test
  void aKeyStaysSelectedWhenItPassesItsNeighbour() {
    KeyRange.Placed moved = new KeyRange(FADE, keys(10)).moveBy(15);

    assertThat(spell(moved.timeline(), 2)).isEqualTo("0=0 20=200 25=100");
    assertThat(moved.keys()).isEqualTo(keys(25));
    assertThat(moved.timeline().duration()).isEqualTo(25);
  }

  @Test
  void aMoveStopsAtFrameZeroAndReplacesWhatItLandsOn() {
    assertThat(spell(new KeyRange(FADE, keys(10, 20)).moveBy(-99).timeline(), 2))
        .isEqualTo("0=100 10=200");
  }

  @Test
  void aStretchKeepsTheProportions() {
    assertThat(spell(new KeyRange(FADE, keys(0, 10, 20)).stretchTo(4, 34).timeline(), 2))
        .isEqualTo("4=0 19=100 34=200");
  }

  @Test
  void aTrackGoesWithItsLastKey() {
    assertThat(KeyEdits.remove(FADE, keys(0, 10, 20)).tracks()).isEmpty();
  }

  @Test
  void keysArePastedOnlyOntoNodesThatHaveTheirProperty() {
    Scene scene = scene(folder, "", "{'type': 'Node', 'name': 'group', 'id': 7}");
    List<Node> group = allNamed(scene, "group");
    assertThat(spell(new KeyRange(FADE, keys(10, 20)).pasteOnto(FADE, group, 3).timeline(), 7))
        .isEqualTo("3=100 13=200");

    Timeline flip = KeyEdits.put(Timeline.NONE, 2, Channel.PICTURE, 0, Picture.ofImage("a.png"));
    KeyRange pictures = new KeyRange(flip, KeyEdits.all(flip));
    assertThatThrownBy(() -> pictures.pasteOnto(flip, group, 0))
        .isInstanceOf(RefusedEditException.class);
  }

  @Test
  void noTwoClipsShareAName() {
    Timeline two = ClipEdits.add(ClipEdits.add(FADE, 0, 5), 6, 30);

    assertThat(two.animations()).extracting(AnimationClip::name).containsExactly("clip1", "clip2");
    assertThat(two.duration()).isEqualTo(30);
    assertThatThrownBy(() -> ClipEdits.rename(two, 1, "clip1")).hasMessageContaining("already");
  }

  @Test
  void theHandlesOfACurveDescribeIt() {
    Easing back = new Easing(Easing.Curve.BACK_OUT, List.of());

    assertThat(back.asCustom().at(0.8f)).isBetween(back.at(0.8f) - 1e-4f, back.at(0.8f) + 1e-4f);
  }
}
