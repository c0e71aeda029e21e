package batchscope.inspector.analysis.diff;

import static batchscope.inspector.analysis.problem.FrameScript.GLASS;
import static batchscope.inspector.analysis.problem.FrameScript.SQUARE;
import static batchscope.inspector.analysis.problem.FrameScript.WALL;
import static batchscope.inspector.analysis.problem.FrameScript.node;
import static batchscope.renderer.command.Order.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.analysis.problem.FrameScript;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.measure.PictureDiff;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class FrameDiffTest {
  private static List<String> lines(FrameScript before, FrameScript after) {
    return DiffLine.listOf(FrameDiff.of(before.end(), after.end())).stream()
        .map(line -> line.kind() + " " + line.subject() + " " + line.detail())
        .toList();
  }

  private static FrameScript at(FrameScript script, long id, String name, float x) {
    return script.add(
        new TrianglesCommand(new Source(id, name), DEFAULT, Material.forSprite(WALL), SQUARE),
        new Matrix4x3f().translation(x, 0, 0));
  }

  private static FrameScript two() {
    return new FrameScript().sprite("a", WALL).sprite("b", WALL);
  }

  private static FrameScript interrupted() {
    return new FrameScript().sprite("a", WALL).sprite("gem", GLASS).sprite("b", WALL);
  }

  @Test
  void anAddedCommandSplitsABatchAndItsRemovalMergesIt() {
    assertThat(lines(two(), interrupted()))
        .containsExactly(
            "split batch 0 into batches 0, 2, because at gem the texture changed: wall.jpg →"
                + " glass.png; the blend function changed: straight alpha → premultiplied",
            "added gem (command 1) TrianglesCommand with glass.png");
    FrameDiff back = FrameDiff.of(interrupted().end(), two().end());
    assertThat(back.merged()).containsExactly(new FrameDiff.Regrouping(0, List.of(0, 2)));
    assertThat(back.removed())
        .extracting(command -> command.source().name())
        .containsExactly("gem");
    assertThat(back.changed()).isEmpty();
    assertThat(DiffLine.totals(back)).isEqualTo("3 → 1 draw call, 3 → 2 commands");
  }

  @Test
  void aRenamedNodeIsKnownByItsId() {
    assertThat(lines(at(new FrameScript(), 7, "old", 0), at(new FrameScript(), 7, "new", 2)))
        .containsExactly(
            "changed new (command 0) name: \"old\" → \"new\"; position: 0, 0, 0 → 2, 0, 0");
  }

  @Test
  void aCommandWhoseNodeWasOnlyInferredStillBelongsToIt() {
    Source node = new Source(7, "clip");
    Function<Source, FrameScript> endingWith =
        last ->
            at(new FrameScript(), 7, "clip", 0)
                .add(new TrianglesCommand(last, DEFAULT, Material.forSprite(WALL), SQUARE));

    assertThat(lines(endingWith.apply(node), endingWith.apply(node.inferred()))).isEmpty();
  }

  @Test
  void aMatrixIsComparedByItsFirstChangeAndNotAtAllIfItRepeatsAMove() {
    BiFunction<String, Float, FrameScript> movedBy =
        (uniform, x) -> {
          ProgramState state = Programs.SPRITE.newState("a");
          state.set(uniform, Uniform.of(new Matrix4f().translation(x, x, 0).get(new float[16])));
          Material material = new Material(state, WALL, null, BlendFunc.DISABLE);
          return new FrameScript()
              .add(
                  new TrianglesCommand(new Source(1, "a"), DEFAULT, material, SQUARE),
                  new Matrix4x3f().translation(x, 0, 0));
        };

    assertThat(lines(movedBy.apply("u_MVPMatrix", 1f), movedBy.apply("u_MVPMatrix", 2f)))
        .containsExactly("changed a (command 0) position: 1, 0, 0 → 2, 0, 0");
    assertThat(lines(movedBy.apply("u_bone", 1f), movedBy.apply("u_bone", 2f)))
        .singleElement()
        .asString()
        .contains("uniform u_bone, number 12: 1 → 2; position");
  }

  @Test
  void namesakesThatAllMoveAreToldApartByTheirIds() {
    FrameScript before = at(at(new FrameScript(), 1, "coin", 10), 2, "coin", 20);
    FrameScript after = at(at(new FrameScript(), 2, "coin", 21), 1, "coin", 11);

    assertThat(lines(before, after)).anyMatch(line -> line.endsWith("20, 0, 0 → 21, 0, 0"));
  }

  @Test
  void anInsertionThatShiftsAllIdsIsOneDifference() {
    for (String name : List.of("coin", "")) {
      FrameScript before = new FrameScript();
      FrameScript after = at(new FrameScript(), 1, name, -50);
      for (int i = 1; i <= 5; i++) {
        at(before, i, name, 10 * i);
        at(after, i + 1, name, 10 * i);
      }
      assertThat(lines(before, after))
          .singleElement()
          .asString()
          .startsWith("added")
          .contains("command 0");
    }
  }

  @Test
  void onlyTheNodeThatChangedPlacesIsReordered() {
    FrameScript before = two().sprite("c", WALL).sprite("d", WALL);
    FrameScript after =
        new FrameScript().sprite("b", WALL).sprite("c", WALL).sprite("d", WALL).sprite("a", WALL);

    assertThat(lines(before, after))
        .containsExactly("changed a (command 3) order: command 0 → command 3");
  }

  @Test
  void texturesAreComparedByContent() {
    Texture copy = Texture.ofFile(WALL.key(), WALL.pixels(), false);
    Texture repainted = Texture.ofFile(WALL.key(), Pixels.filled(4, 4, -1), false);

    assertThat(lines(new FrameScript().sprite("a", WALL), new FrameScript().sprite("a", copy)))
        .isEmpty();
    assertThat(lines(new FrameScript().sprite("a", WALL), new FrameScript().sprite("a", repainted)))
        .containsExactly("changed a (command 0) texture: art/wall.jpg → other content, 4×4");
  }

  @Test
  void uniformsColoursAndScissorsCount() {
    assertThat(lines(shaded(1, 0xffffffff, 5), shaded(2, 0xffffff80, 6)))
        .containsExactly(
            "changed box (command 0) action: begin scissor 5×5 at 0, 0 → begin scissor 6×6 at 0, 0",
            "changed a (command 1) uniform u_glow: 1 → 2; vertex 0 colour: #ffffffff → #ffffff80");
  }

  private static FrameScript shaded(float glow, int color, int side) {
    ProgramState state = Programs.SPRITE.newState("a");
    state.set("u_glow", Uniform.of(glow));
    Material material = new Material(state, WALL, BlendFunc.DISABLE);
    return new FrameScript()
        .scissor(
            "box",
            new Box(0, 0, side, side),
            false,
            s ->
                s.add(
                    new TrianglesCommand(
                        node("a"), DEFAULT, material, Triangles.rectangle(5, 5, color))));
  }

  @Test
  void framesAreEqualExactlyWhenTheirSpritesAreInTheSameOrder() {
    Random random = new Random(3);
    for (int run = 0; run < 300; run++) {
      List<Integer> first =
          IntStream.range(0, 5).filter(i -> random.nextInt(4) > 0).boxed().toList();
      List<Integer> second =
          new ArrayList<>(
              IntStream.range(0, 5).filter(i -> random.nextInt(4) > 0).boxed().toList());
      if (random.nextBoolean()) {
        Collections.shuffle(second, random);
      }
      FrameDiff diff = FrameDiff.of(frameOf(first), frameOf(second));

      assertThat(diff.isEmpty()).isEqualTo(first.equals(second));
      assertThat(diff.added())
          .hasSize((int) second.stream().filter(i -> !first.contains(i)).count());
      assertThat(diff.removed())
          .hasSize((int) first.stream().filter(i -> !second.contains(i)).count());
    }
  }

  private static Frame frameOf(List<Integer> sprites) {
    FrameScript script = new FrameScript();
    sprites.forEach(i -> script.sprite("s" + i, i % 2 == 0 ? WALL : GLASS));
    return script.end();
  }

  @Test
  void picturesAreLaidTogetherAtTheBottomLeft() {
    Pixels low = Pixels.filled(2, 1, 0x101010ff);
    Pixels tall = new Pixels(1, 2, new byte[] {9, 9, 9, 0, 0x10, 0x13, 0x10, 0});
    PictureDiff diff = PictureDiff.of(low, tall, 0);

    assertThat(diff.differing().cardinality()).isEqualTo(3);
    assertThat(diff.picture().at(0, 0)).isEqualTo(0xff00ffff);
    assertThat(diff.picture().at(0, 1)).isEqualTo(0x970097ff);
    assertThat(diff.picture().at(1, 0)).isEqualTo(0x000000ff);
    assertThat(PictureDiff.of(low, low, 0).summary()).isEqualTo("the pictures are the same");
  }
}
