package batchscope.renderer.frame;

import static batchscope.renderer.testing.TestCommands.BLUE;
import static batchscope.renderer.testing.TestCommands.GREEN;
import static batchscope.renderer.testing.TestCommands.RED;
import static batchscope.renderer.testing.TestCommands.SETUP;
import static batchscope.renderer.testing.TestCommands.at;
import static batchscope.renderer.testing.TestCommands.node;
import static batchscope.renderer.testing.TestCommands.solid;
import static batchscope.renderer.testing.TestCommands.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import batchscope.renderer.command.Order;
import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A frame keeps much from one recording to the next. None of it may show. */
class ReusedFrameTest {
  private final List<Material> materials = List.of(solid(RED), solid(GREEN), solid(BLUE));
  private final TriangleStreams streams = new TriangleStreams();
  private final FrameRecorder recorder = new FrameRecorder();

  @Property(seed = "1", tries = 10)
  void theStreamsHoldEachCommandsVerticesTimesItsMv(@ForAll long seed) {
    everyRecording(
        seed,
        frame -> {
          int[] positions = collect(frame, streams::positions);
          int[] colorsAndUvs = collect(frame, streams::colorsAndUvs);
          int[] indices = collect(frame, streams::indices);
          for (int command = 0; command < frame.commandCount(); command += 7) {
            if (frame.command(command).geometry() instanceof Triangles triangles) {
              Matrix4x3f mv = frame.mv(command, new Matrix4x3f());
              for (int element = 0; element < triangles.count(); element++) {
                Vertex vertex = triangles.vertex(triangles.index(element));
                int index = indices[frame.firstIndex(command) + element];
                int at = 3 * index;
                int components = positions.length / frame.vertexCount();
                Vector3f placed =
                    vector(
                        Arrays.copyOf(
                            Arrays.copyOfRange(
                                positions, components * index, components * (index + 1)),
                            3),
                        0);
                Vector3f expected =
                    mv.transformPosition(new Vector3f(vertex.x(), vertex.y(), vertex.z()));
                assertThat(placed.distance(expected)).isCloseTo(0, within(1e-3f));
                assertThat(vector(colorsAndUvs, at).y()).isEqualTo(vertex.u());
                assertThat(vector(colorsAndUvs, at).z()).isEqualTo(vertex.v());
              }
            }
          }
        });
  }

  @Property(seed = "2", tries = 10)
  void neighboursMergeExactlyWhenNothingKeepsThemApart(@ForAll long seed) {
    everyRecording(
        seed,
        frame -> {
          for (int command = 1; command < frame.commandCount(); command++) {
            boolean merges =
                frame.command(command - 1) instanceof TrianglesCommand before
                    && frame.command(command) instanceof TrianglesCommand after
                    && before.order().group() == after.order().group()
                    && Frame.differences(before, after).isEmpty();
            assertThat(frame.drawOf(command) == frame.drawOf(command - 1)).isEqualTo(merges);
          }
          for (Draw draw : frame.draws()) {
            assertThat(frame.drawMaterial(draw.index()))
                .isEqualTo(frame.command(draw.end() - 1).material());
            assertThat(draw.causes().isEmpty()).isEqualTo(draw.index() == 0);
          }
        });
  }

  @Property(seed = "4", tries = 30)
  void anOrderThatIsMendedIsTheOneThatSortingGives(@ForAll long seed) {
    Random random = new Random(seed);
    StableSort sorter = new StableSort();
    float[] keys = new float[64 + random.nextInt(600)];
    for (int sort = 0; sort < 12; sort++) {
      for (int changes = sort % 4 == 0 ? keys.length : random.nextInt(12); changes > 0; changes--) {
        keys[random.nextInt(keys.length)] = (random.nextInt(41) - 20) / 4f;
      }
      int[] sorted = IntStream.range(0, keys.length).toArray();
      sorter.sort(sorted, 0, sorted.length, keys, 0, 1);

      assertThat(IntStream.of(sorted).boxed())
          .containsExactlyElementsOf(
              IntStream.range(0, keys.length)
                  .boxed()
                  .sorted(Comparator.comparingDouble(value -> keys[value]))
                  .toList());
    }
  }

  @Test
  void zIsSentOnlyIfAVertexLeavesThePlane() {
    TrianglesCommand quad =
        new TrianglesCommand(node("quad"), Order.of(0), solid(RED), Triangles.rectangle(2, 4, RED));
    Frame frame = new Frame();
    for (float lastZ : new float[] {0, 7, 0}) {
      recorder.begin(frame, SETUP);
      for (int i = 0; i < 50_000; i++) {
        recorder.add(quad, new Matrix4x3f().translation(1, 1, i == 49_999 ? lastZ : 0));
      }
      int[] positions = collect(recorder.end(), streams::positions);
      assertThat(positions).hasSize(200_000 * (lastZ == 0 ? 2 : 3));
      assertThat(Float.intBitsToFloat(positions[positions.length - 1]))
          .isEqualTo(lastZ == 0 ? 1 : 7);
    }
  }

  @Property(seed = "3", tries = 5)
  void materialsThatNoCommandUsesAreForgotten(@ForAll long seed) {
    Random random = new Random(seed);
    Frame frame = new Frame();
    for (int recording = 0; recording < 50; recording++) {
      recorder.begin(frame, SETUP);
      for (int i = random.nextInt(4); i > 0; i--) {
        recorder.add(command(random, solid(random.nextInt())), new Matrix4x3f());
      }
      recorder.end();
    }

    // Three commands, the one that replaces one of them, and a twin of each without its alpha.
    assertThat(frame.materialNumbers()).isLessThanOrEqualTo(8);
  }

  @Test
  void framesOfAFlipBookAreDrawnAsTheCommandsThatTheFrameReports() {
    List<Triangles> flipBook =
        List.of(
            Triangles.rectangle(3, 5, RED),
            Triangles.rectangle(7, 2, RED)
                .map(corner -> new Vertex(corner.x(), corner.y(), 0, RED, corner.v(), 0.5f)));
    TrianglesCommand quad = sprite("quad", solid(RED));
    Random random = new Random(1);
    Frame frame = new Frame();
    for (int shown : new int[] {40_000, 3, 0, 700}) {
      int[] frames = random.ints(shown, 0, 2).toArray();
      int[] colors = random.ints(shown).toArray();
      long before = frame.geometryVersion();
      recorder.begin(frame, SETUP);
      IntStream.range(0, 40_002).forEach(x -> recorder.add(quad, at(x, 1)));
      recorder.showFrames(flipBook, frames, colors, 0, shown);
      recorder.end();
      Frame plain = frame.snapshot().toFrame();

      assertThat(frame.geometryVersion()).isGreaterThan(before);
      assertThat(frame.command(40_001).geometry().vertex(2))
          .isEqualTo(
              shown == 0
                  ? quad.geometry().vertex(2)
                  : flipBook.get(frames[shown - 1]).vertex(2).withColor(colors[shown - 1]));
      assertThat(collect(frame, streams::positions)).isEqualTo(collect(plain, streams::positions));
      assertThat(collect(frame, streams::colorsAndUvs))
          .isEqualTo(collect(plain, streams::colorsAndUvs));
    }
  }

  @Test
  void onlyARectangleTakesOrIsAFrameOfAFlipBookAndOnlyOneThatItHas() {
    Triangles rectangle = Triangles.rectangle(1, 1, RED);
    Triangles raised = rectangle.map(corner -> new Vertex(corner.x(), corner.y(), 1, RED, 0, 0));
    int[] zero = {0};
    recorder.begin(new Frame(), SETUP);
    recorder.add(sprite("quad", solid(RED)), at(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> recorder.showFrames(List.of(raised), zero, zero, 0, 1));
    for (int frame : new int[] {-1, 1}) {
      assertThatExceptionOfType(IndexOutOfBoundsException.class)
          .isThrownBy(() -> recorder.showFrames(List.of(rectangle), new int[] {frame}, zero, 0, 1));
    }
    recorder.add(sprite("quad", solid(RED)).withGeometry(raised), at(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> recorder.showFrames(List.of(rectangle), zero, zero, 0, 1));
  }

  /** Records a changing list of commands into one frame, and abandons some recordings. */
  private void everyRecording(long seed, Consumer<Frame> check) {
    Random random = new Random(seed);
    Frame frame = new Frame();
    List<RenderCommand> commands = new ArrayList<>();
    for (int recording = 0; recording < 8; recording++) {
      int count = random.nextBoolean() ? commands.size() : random.nextInt(1500);
      while (commands.size() < count) {
        commands.add(command(random));
      }
      commands.subList(count, commands.size()).clear();
      for (int i = random.nextInt(3); i > 0 && count > 0; i--) {
        commands.set(random.nextInt(count), command(random));
      }
      recorder.begin(frame, SETUP);
      for (RenderCommand command : commands) {
        Matrix4x3f mv =
            new Matrix4x3f().translation(random.nextFloat(99), 5, 0).rotateZ(random.nextFloat());
        recorder.add(command, random.nextInt(9) == 0 ? mv.rotateX(1) : mv);
      }
      if (random.nextInt(4) > 0) {
        check.accept(recorder.end());
      }
    }
  }

  private RenderCommand command(Random random) {
    return command(random, materials.get(random.nextInt(2)));
  }

  private RenderCommand command(Random random, Material plain) {
    Material material =
        new Material(
            plain.state(),
            plain.texture(),
            random.nextInt(4) == 0 ? materials.get(2).texture() : null,
            random.nextInt(9) == 0 ? BlendFunc.ADDITIVE : plain.blend());
    Order order = Order.of(random.nextInt(5) - 2);
    List<Vertex> corners =
        IntStream.range(0, 8)
            .mapToObj(i -> new Vertex(random.nextFloat(9), i, i % 2, RED, random.nextFloat(), i))
            .toList();
    Triangles triangles =
        switch (random.nextInt(4)) {
          case 0 -> Triangles.quads(corners);
          case 1 -> Triangles.of(corners, 7, 0, 3);
          default -> Triangles.rectangle(random.nextFloat(9), 4, RED);
        };
    return random.nextInt(20) == 0
        ? new PrimitiveCommand(node("own"), order, material, triangles.toPrimitive())
        : new TrianglesCommand(
            node("batched"), order, material, triangles, random.nextInt(20) == 0);
  }

  private static Vector3f vector(int[] ints, int at) {
    return new Vector3f(
        Float.intBitsToFloat(ints[at]),
        Float.intBitsToFloat(ints[at + 1]),
        Float.intBitsToFloat(ints[at + 2]));
  }

  private static int[] collect(Frame frame, BiConsumer<Frame, TriangleStreams.Sink> stream) {
    class Collector implements TriangleStreams.Sink {
      int[] all;
      final AtomicInteger filled = new AtomicInteger();

      @Override
      public void begin(int ints) {
        all = new int[ints];
        filled.set(0);
      }

      @Override
      public void put(int at, int[] piece, int ints) {
        System.arraycopy(piece, 0, all, at, ints);
        filled.addAndGet(ints);
      }

      @Override
      public void put(int at, float[] piece, int floats) {
        put(
            at,
            IntStream.range(0, floats).map(i -> Float.floatToRawIntBits(piece[i])).toArray(),
            floats);
      }

      @Override
      public boolean end() {
        return true;
      }
    }
    Collector collector = new Collector();
    stream.accept(frame, collector);
    assertThat(collector.filled).hasValue(collector.all.length);
    return collector.all;
  }
}
