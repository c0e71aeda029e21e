package batchscope.scenes.tree.playback;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.particle.ParticleFixtures;
import batchscope.scenes.edit.EditFixture;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeakDrawsTest {
  private static final String LAYERS =
      "{'type': 'LayerColor', 'id': 2}, {'type': 'LayerColor', 'id': 3, 'visible': false}";

  @TempDir Path folder;
  private int moments;
  private final Progress counter = (activity, done, total) -> moments++;

  /** The second layer shows for one frame. */
  private Scene flashing(int frame, int duration) {
    String timeline =
        "'timeline': {'duration': %s, 'tracks': [{'node': 3, 'visible': [{'frame': 0, 'value': false}, {'frame': %s, 'value': true}, {'frame': %s, 'value': false}]}]},";
    return EditFixture.scene(folder, timeline.formatted(duration, frame, frame + 1), LAYERS);
  }

  private PeakDraws peak(Scene scene) {
    View view = scene.naturalView(null);
    return PeakDraws.of(scene, view, scene.record(view).drawCount(), counter);
  }

  @Test
  void aStillSceneIsNotPlayed() {
    assertThat(peak(EditFixture.scene(folder, "", LAYERS)).drawCalls()).isEqualTo(1);
    assertThat(moments).isZero();
  }

  @Test
  void thePeakCanBeRecordedAndTheSceneKeepsItsPose() {
    Scene scene = flashing(23, 40);
    PeakDraws peak = peak(scene);

    assertThat(peak.drawCalls()).isEqualTo(2);
    assertThat(scene.currentView().time()).isNull();
    assertThat(scene.record(peak.view()).drawCount()).isEqualTo(2);
  }

  @Test
  void oneFrameOfAVeryLongTimelineIsFoundWithoutCountingThemAll() {
    assertThat(peak(flashing(123_457, 900_000)).drawCalls()).isEqualTo(2);
    assertThat(moments).isLessThan(40_000);
  }

  @Test
  void particlesCountThoughNoneIsAliveAtFirst() throws IOException {
    ParticleFixtures.write(folder.resolve("puff.plist"), "duration=0.1");
    Scene scene = EditFixture.scene(folder, "", "{'type': 'ParticleSystem', 'file': 'puff.plist'}");

    assertThat(scene.record().drawCount()).isZero();
    assertThat(peak(scene).drawCalls()).isEqualTo(1);
  }

  @Test
  void aNestedSceneCountsEvenBetweenTheFramesOfASlowTimeline() throws IOException {
    Files.writeString(
        folder.resolve("Blink.csd"),
        """
        <GameFile><Content ctype="GameProjectContent"><Content>
        <Animation Duration="200" Speed="1"><Timeline ActionTag="7" Property="VisibleForFrame">
        <BoolFrame FrameIndex="0" Value="False" /><BoolFrame FrameIndex="23" Value="True" />
        <BoolFrame FrameIndex="24" Value="False" /></Timeline></Animation>
        <ObjectData Name="root" ctype="GameNodeObjectData"><Children>
        <AbstractNodeData Name="dot" ActionTag="7" ctype="SpriteObjectData" />
        </Children></ObjectData></Content></Content></GameFile>
        """);
    Scene scene =
        EditFixture.scene(
            folder,
            "'timeline': {'duration': 0, 'speed': 0.1},",
            "{'type': 'ProjectNode', 'file': 'Blink.csd', 'position': [50, 50]}");

    assertThat(scene.record().drawCount()).isZero();
    assertThat(peak(scene).drawCalls()).isEqualTo(1);
  }

  @Test
  void theWorstFrameIsTheFirstWithTheMostDrawsInTheClip() {
    Scene scene = flashing(23, 40);
    DrawCallCurve curve =
        DrawCallCurve.of(scene, PlayableClips.of(scene), scene.naturalView(null), false, counter);

    assertThat(curve.worst(0, 40)).isEqualTo(23);
    assertThat(curve.worst(30, 40)).isEqualTo(30);
  }
}
