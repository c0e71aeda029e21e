package batchscope.inspector.analysis;

import static batchscope.inspector.TestFrames.BLUE;
import static batchscope.inspector.TestFrames.RED;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.TestFrames;
import batchscope.renderer.command.Action;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BreakExplanationsTest {
  @Test
  void everyCauseHasBothValuesAndBothNodes() {
    List<BreakExplanation> breaks = BreakExplanations.of(TestFrames.sample(), 1);

    assertThat(breaks)
        .map(BreakExplanation::sentence)
        .containsExactly(
            "the texture changed: blue.jpg → red.png",
            "the blend function changed: straight alpha → premultiplied");
    assertThat(breaks.get(0).from()).isEqualTo("blue.jpg");
    assertThat(breaks.get(0).to()).isEqualTo("red.png");
    assertThat(breaks.get(0).before().label()).isEqualTo("sky (command 0)");
    assertThat(breaks.get(0).after().label()).isEqualTo("hero (command 1)");
  }

  @Test
  void aCommandThatDrawsNothingIsNamedWhenItLiesBetween() {
    assertThat(BreakExplanations.summary(TestFrames.sample(), 2))
        .isEqualTo("panel (command 3) lies between, a CustomCommand: begin scissor 50×50 at 0, 0");
  }

  @Test
  void texturesOfOneNameAreToldApart() {
    Frame frame =
        new TestFrames()
            .sprite("a", RED)
            .sprite("b", Texture.ofFile("ui/red.png", RED.pixels(), true))
            .sprite("c", Texture.ofFile("ui/red.png", RED.pixels(), true))
            .end();

    assertThat(BreakExplanations.summary(frame, 1)).endsWith("art/red.png → ui/red.png");
    assertThat(BreakExplanations.summary(frame, 2))
        .endsWith("ui/red.png → another copy of ui/red.png");
  }

  @Test
  void groupsAreNamedAsTheyBeginAndEnd() {
    Frame frame =
        new TestFrames()
            .sprite("a", RED)
            .group("clip")
            .sprite("b", RED)
            .endGroup()
            .z(1)
            .sprite("c", RED)
            .end();

    assertThat(BreakExplanations.summary(frame, 1))
        .isEqualTo("the group of clip (command 1) began");
    assertThat(BreakExplanations.summary(frame, 2))
        .isEqualTo(
            "the queue group changed: global Z = 0 → global Z > 0; the group of clip (command 1) ended");
  }

  @Test
  void aFullBufferCountsAllMaterialsSinceTheLastFlush() {
    TestFrames frames = new TestFrames().sprite("first", BLUE);
    for (int sprite = 0; sprite < Frame.VBO_SIZE / 4; sprite++) {
      frames.sprite("tile", RED);
    }

    assertThat(BreakExplanations.summary(frames.end(), 2))
        .isEqualTo("the vertex buffer of 65,536 would overflow: 65,536 → 65,540");
  }

  @Test
  void twoNodesThatCouldMergeAreKeptApartByWhatLiesBetween() {
    Frame frame = new TestFrames().sprite("a", RED).sprite("b", BLUE).sprite("c", RED).end();

    SeparationExplanation far = SeparationExplanation.of(frame, 2, 0);
    assertThat(far.verdict())
        .isEqualTo("a and c have the same material, but 1 batch lies between them.");
    assertThat(far.between()).map(each -> each.after().index()).containsExactly(1, 1, 2, 2);

    SeparationExplanation near = SeparationExplanation.of(frame, 0, 1);
    assertThat(near.differences())
        .map(BreakExplanation::cause)
        .containsExactly(BreakCause.TEXTURE, BreakCause.BLEND);
    assertThat(near.between()).isEmpty();
    assertThat(SeparationExplanation.of(TestFrames.sample(), 1, 2).verdict())
        .isEqualTo("hero and enemy are in one batch.");
  }

  @Property(tries = 300, seed = "5")
  void whateverTheBatcherNotedCanBeExplained(@ForAll long seed) {
    Random random = new Random(seed);
    TestFrames frames = new TestFrames();
    addAtRandom(frames, random, 3);
    Frame frame = frames.end();

    for (Draw draw : frame.draws()) {
      List<BreakExplanation> breaks = BreakExplanations.of(frame, draw.index());
      assertThat(breaks).map(BreakExplanation::cause).containsExactlyElementsOf(draw.causes());
      assertThat(breaks).allSatisfy(each -> assertThat(each.sentence()).isNotBlank());
      assertThat(breaks)
          .filteredOn(each -> each.cause() == BreakCause.QUEUE_GROUP)
          .allSatisfy(each -> assertThat(each.from()).isNotEqualTo(each.to()));
      assertThat(SeparationExplanation.of(frame, frame.draw(0).start(), draw.last()).breaks())
          .isEqualTo(draw.index());
    }
  }

  private static void addAtRandom(TestFrames frames, Random random, int depth) {
    Material red = Material.forSprite(RED);
    for (int left = random.nextInt(7); left > 0; left--) {
      frames.z(random.nextInt(3) - 1);
      switch (random.nextInt(depth == 0 ? 6 : 8)) {
        case 0 -> frames.sprite("red", RED);
        case 1 ->
            frames.sprite("own", new Material(Programs.SPRITE.newState("own"), RED, red.blend()));
        case 2 ->
            frames.sprite(
                "grey", new Material(Programs.SPRITE_GRAY.sharedState(), BLUE, BlendFunc.ADDITIVE));
        case 3 -> frames.custom("step", new Action.Opaque("callback"));
        case 4 ->
            frames.custom(
                "layer", new Action.Draw(red, Triangles.rectangle(1, 1, -1).toPrimitive()));
        case 5 ->
            frames.add(
                new TrianglesCommand(
                    frames.source("alone"),
                    Order.DEFAULT,
                    red,
                    Triangles.rectangle(1, 1, -1),
                    true));
        default -> {
          addAtRandom(frames.group("group"), random, depth - 1);
          frames.endGroup();
        }
      }
    }
  }
}
