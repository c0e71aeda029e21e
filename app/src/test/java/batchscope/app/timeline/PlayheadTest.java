package batchscope.app.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.tree.playback.PlayableClips;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayheadTest {
  private static final AnimationClip WHOLE = new AnimationClip("Whole timeline", 0, 59);
  private static final AnimationClip JUMP = new AnimationClip("jump", 10, 19);
  private static final PlayableClips REEL = new PlayableClips(Timeline.NONE, List.of(WHOLE, JUMP));

  private final List<String> shown = new ArrayList<>();
  private final Playhead player =
      new Playhead(
          (seconds, passing) ->
              shown.add(
                  (seconds == null ? "pose" : REEL.framesIn(seconds)) + (passing ? "…" : "")));

  @BeforeEach
  void load() {
    player.load(REEL, null);
  }

  @Test
  void showsEachFrameOnceAndSettlesWhenPaused() {
    player.playOrPause();
    for (int tick = 0; tick < 4; tick++) {
      player.advance(1 / 120.0);
    }
    player.advance(0.5);
    player.playOrPause();
    player.advance(1);
    player.showStoredPose();
    assertThat(shown).containsExactly("0…", "1…", "2…", "32…", "32", "pose");
  }

  @Test
  void aNamedAnimationLoopsOrStopsAtItsEnd() {
    player.choose(JUMP);
    player.playOrPause();
    player.advance(13 / 60.0);
    player.loops.set(false);
    player.advance(1);
    assertThat(shown).containsExactly("10", "13…", "19");
    assertThat(player.playing.get()).isFalse();
  }

  @Test
  void stepsWrapOnlyWhileLooping() {
    player.step(1);
    player.step(-1);
    player.loops.set(false);
    player.step(1);
    assertThat(shown).containsExactly("0", "59", "59");
  }

  @Test
  void theClipOutlastsAnEditUnlessItCannotHoldTheTime() {
    player.choose(JUMP);
    player.load(REEL, REEL.secondsAt(12));
    assertThat(player.clip.get()).isEqualTo(JUMP);
    player.load(REEL, REEL.secondsAt(40));
    assertThat(player.clip.get()).isEqualTo(WHOLE);
  }
}
