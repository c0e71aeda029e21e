package batchscope.app.game;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.game.tweak.NodeHandle;
import batchscope.app.game.tweak.Tweak;
import batchscope.app.game.tweak.TweakKind;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Changes to the stand-in game's nodes. */
@EnabledOnOs(OS.LINUX)
class LiveTweakTest extends LiveLinkFixture {
  @Test
  void eachKindOfTweakIsMadeAndItsOppositeRestoresThePicture() throws Exception {
    attach(StandInBuild.DESKTOP);
    Pixels before = pictureOf(look());
    NodeHandle hills = node("hills");
    List<Tweak> original = link.read(hills).get();
    List<Tweak> tweaks =
        List.of(
            Tweak.visible(hills, false),
            new Tweak(hills, TweakKind.POSITION, 10.5, -20, 0),
            new Tweak(hills, TweakKind.SCALE, 2, 0.5, 0),
            new Tweak(hills, TweakKind.ROTATION, 30, 45, 0),
            new Tweak(hills, TweakKind.COLOR, 255, 40, 0),
            new Tweak(hills, TweakKind.OPACITY, 99, 0, 0),
            Tweak.localZ(hills, Integer.MAX_VALUE - 1),
            Tweak.globalZ(hills, -2.5f),
            Tweak.blend(hills, BlendFunc.ADDITIVE));

    List<Optional<Tweak>> opposites = link.set(tweaks).get();
    assertThat(link.read(hills).get()).isEqualTo(tweaks);
    assertThat(pictureOf(look())).isNotEqualTo(before);

    // The hills go back under the siblings that came after them, and not only to their Z.
    link.set(opposites.stream().map(Optional::orElseThrow).toList()).get();
    assertThat(link.read(hills).get()).isEqualTo(original);
    assertThat(pictureOf(look())).isEqualTo(before);
    assertThat(link.read(node("fireflies")).get())
        .extracting(Tweak::kind)
        .doesNotContain(TweakKind.BLEND, TweakKind.OPACITY)
        .hasSize(7);
  }

  @Test
  void theBlendOfBatchedParticlesIsLeftAlone() throws Exception {
    attach(StandInBuild.DESKTOP);
    List<GameNode> tree = link.tree().get();
    GameNode batched = tree.get(tree.indexOf(node("burst").node()) + 1);

    assertThat(link.read(NodeHandle.find(tree, batched.source().id()).orElseThrow()).get())
        .extracting(Tweak::kind)
        .contains(TweakKind.COLOR)
        .doesNotContain(TweakKind.BLEND);
  }

  @ParameterizedTest
  @EnumSource(names = {"DESKTOP", "ES"})
  void aLaterNodeAtTheSameAddressIsNotTouched(StandInBuild build) throws Exception {
    attach(build);
    NodeHandle stale = node("hills");
    game.tell("respawn");
    game.report();
    NodeHandle later = node("other hills");
    assertThat(later.node().address()).isEqualTo(stale.node().address());
    assertThat(later.node().source().id()).isNotEqualTo(stale.node().source().id());

    assertThat(link.set(List.of(Tweak.visible(stale, false))).get())
        .containsExactly(Optional.empty());
    assertThat(node("other hills").node().visible()).isTrue();

    game.tell("switch");
    nextFrame(FrameCounts::beginsScene);
    assertThat(link.read(later).get()).isEmpty();
  }
}
