package batchscope.renderer.frame;

import static batchscope.renderer.testing.TestCommands.RED;
import static batchscope.renderer.testing.TestCommands.SETUP;
import static batchscope.renderer.testing.TestCommands.at;
import static batchscope.renderer.testing.TestCommands.executed;
import static batchscope.renderer.testing.TestCommands.frameOf;
import static batchscope.renderer.testing.TestCommands.group;
import static batchscope.renderer.testing.TestCommands.record;
import static batchscope.renderer.testing.TestCommands.solid;
import static batchscope.renderer.testing.TestCommands.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import batchscope.renderer.command.Order;
import batchscope.renderer.command.Order.Space;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.material.Material;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class RenderQueueTest {
  private final Material red = solid(RED);

  @Test
  void runsTheFiveGroupsInOrderEachWithItsOwnState() {
    Frame frame =
        frameOf(
            sprite("positive", red, new Order(1, Space.OPAQUE)),
            sprite("zero", red),
            sprite("transparent", red, new Order(0, Space.TRANSPARENT)),
            sprite("opaque", red, new Order(0, Space.OPAQUE)),
            sprite("negative", red, Order.of(-1)));

    assertThat(executed(frame))
        .containsExactly("negative", "opaque", "transparent", "zero", "positive");
    List<DrawState> states = IntStream.range(0, 5).mapToObj(frame::state).toList();
    assertThat(states).map(DrawState::depthTest).containsExactly(false, true, true, false, false);
    assertThat(states).map(DrawState::depthWrite).containsExactly(false, true, false, false, false);
    assertThat(states)
        .map(DrawState::cullsBackFaces)
        .containsExactly(false, true, true, false, false);
    assertThat(frame.submissionIndex(0)).isEqualTo(4);
  }

  @Property(tries = 60, seed = "1")
  void sortsByGlobalZAndKeepsTiesInOrder(
      @ForAll long seed, @ForAll @IntRange(max = 400) int count) {
    Random random = new Random(seed);
    List<TrianglesCommand> commands =
        IntStream.range(0, count)
            .mapToObj(
                i -> {
                  float z = random.nextBoolean() ? random.nextInt(5) - 2 : random.nextFloat(-9, 9);
                  return sprite("s" + i, red, Order.of(z));
                })
            .toList();

    assertThat(executed(frameOf(commands)))
        .isEqualTo(
            commands.stream()
                .sorted(Comparator.comparing(command -> command.order().globalZ()))
                .map(command -> command.source().name())
                .toList());
  }

  @Test
  void membersCannotLeaveTheirGroup() {
    Frame frame =
        record(
            recorder -> {
              recorder.add(sprite("before", red), at(0, 0));
              recorder.pushGroup(group("group"));
              recorder.add(sprite("high", red, Order.of(9)), at(0, 0));
              recorder.add(sprite("low", red, Order.of(-9)), at(0, 0));
              recorder.popGroup();
              recorder.add(sprite("after", red), at(0, 0));
            });

    assertThat(executed(frame)).containsExactly("before", "group", "low", "high", "after");
    assertThat(IntStream.range(0, 5).map(frame::enclosingGroup)).containsExactly(-1, -1, 1, 1, -1);
  }

  @Test
  void aReusedFrameSortsTransparentCommandsAgainWhenOnlyTheyMove() {
    TrianglesCommand first = sprite("first", red, new Order(0, Space.TRANSPARENT));
    TrianglesCommand second = sprite("second", red, new Order(0, Space.TRANSPARENT));
    Frame frame = new Frame();
    FrameRecorder recorder = new FrameRecorder();
    for (int z : new int[] {-5, 5}) {
      recorder.begin(frame, SETUP);
      recorder.add(first, new Matrix4x3f().translation(0, 0, z));
      recorder.add(second, at(0, 0));
      recorder.end();

      assertThat(executed(frame).get(0)).isEqualTo(z < 0 ? "first" : "second");
    }
  }

  @Test
  void misuseNamesTheMissingCall() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new FrameRecorder().add(sprite("s", red), at(0, 0)))
        .withMessageContaining("begin");
    assertThatIllegalStateException()
        .isThrownBy(() -> record(recorder -> recorder.pushGroup(group("open"))))
        .withMessageContaining("popGroup");
  }
}
