package batchscope.scenes.tree;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.testing.RandomScenes;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every scene, tried on seeded random ones and real OpenGL. */
class RandomSceneTest {
  @TempDir static Path assets;
  private static GlContext context;
  private static GlBackend backend;

  @BeforeAll
  static void start() throws IOException, GlUnavailableException {
    RandomScenes.writeAssets(assets);
    context = GlContext.create();
    backend = new GlBackend();
  }

  @AfterAll
  static void stop() {
    backend.close();
    context.close();
  }

  private static Pixels picture(Frame frame) {
    backend.draw(frame);
    return backend.read(null);
  }

  @Test
  void theBatchedPictureIsTheOneDrawnACommandAtATime() {
    int merged = 0;
    for (int seed = 0; seed < 40; seed++) {
      Scene scene = RandomScenes.of(seed, assets);
      Frame batched = scene.record();
      scene
          .root()
          .subtree()
          .filter(Sprite.class::isInstance)
          .forEach(s -> s.set(Sprite.SKIP_BATCHING, true));
      Frame single = scene.record();
      merged += single.drawCount() - batched.drawCount();

      assertThat(single.draws()).allMatch(draw -> draw.size() == 1);
      assertThat(picture(batched)).as("seed %d", seed).isEqualTo(picture(single));
    }
    assertThat(merged).as("draws that batching saved").isGreaterThan(100);
  }

  @Test
  void theCausesOfADrawAreExactlyWhatSeparatesItFromTheOneBefore() {
    Set<BreakCause> seen = EnumSet.noneOf(BreakCause.class);
    for (int seed = 0; seed < 300; seed++) {
      Frame frame = RandomScenes.of(seed, assets).record();
      int previous = -1;
      for (int command = 0; command < frame.commandCount(); command++) {
        if (frame.drawOf(command) < 0) {
          continue;
        }
        Draw draw = frame.draw(frame.drawOf(command));
        Set<BreakCause> noted = draw.start() == command ? draw.causes() : Set.of();
        if (previous >= 0) {
          assertThat(noted)
              .as("seed %d, command %d", seed, command)
              .isEqualTo(separating(frame, previous, command));
          assertThat(noted.isEmpty()).isEqualTo(frame.drawOf(previous) == draw.index());
        }
        seen.addAll(noted);
        previous = command;
      }
    }
    // These scenes are too small to fill a buffer; BatcherTest has that cause.
    assertThat(seen)
        .containsExactlyInAnyOrderElementsOf(
            EnumSet.complementOf(EnumSet.of(BreakCause.BUFFER_FULL)).stream()
                .filter(BreakCause::arisesInScenes)
                .toList());
  }

  /** Worked out from the commands alone, without the batcher's notes. */
  private static Set<BreakCause> separating(Frame frame, int first, int second) {
    Set<BreakCause> causes = EnumSet.noneOf(BreakCause.class);
    Map<Integer, QueueGroup> groupOfQueue = new HashMap<>();
    for (int open = first; open >= 0; open = frame.enclosingGroup(open)) {
      groupOfQueue.put(frame.enclosingGroup(open), frame.command(open).order().group());
    }
    for (int index = first; index <= second; index++) {
      RenderCommand command = frame.command(index);
      QueueGroup before = groupOfQueue.put(frame.enclosingGroup(index), command.order().group());
      if (before != null && before != command.order().group()) {
        causes.add(BreakCause.QUEUE_GROUP);
      }
      if (command instanceof GroupCommand
          || frame.enclosingGroup(index) != frame.enclosingGroup(first)) {
        causes.add(BreakCause.GROUP);
      }
      if (!(command instanceof GroupCommand || command instanceof TrianglesCommand)) {
        causes.add(BreakCause.COMMAND_TYPE);
      }
    }
    if (frame.command(first) instanceof TrianglesCommand a
        && frame.command(second) instanceof TrianglesCommand b) {
      Material x = a.material();
      Material y = b.material();
      Map.of(
              BreakCause.TEXTURE,
              x.texture() != y.texture(),
              BreakCause.BLEND,
              !x.blend().equals(y.blend()),
              BreakCause.PROGRAM,
              x.program() != y.program(),
              BreakCause.PROGRAM_STATE,
              x.program() == y.program() && x.state() != y.state(),
              BreakCause.SKIP_BATCHING,
              a.skipsBatching() || b.skipsBatching())
          .forEach(
              (cause, holds) -> {
                if (holds) {
                  causes.add(cause);
                }
              });
    }
    return causes;
  }

  @Test
  void aReusedFrameOfAnEditedSceneIsThatOfTheSceneReadAfresh() throws IOException {
    for (int seed = 0; seed < 12; seed++) {
      Scene scene = RandomScenes.of(seed, assets);
      Frame reused = new Frame();
      Random random = new Random(seed);
      for (int round = 0; round < 6; round++) {
        scene.record(scene.naturalView(null), reused);
        String text = SceneJson.write(scene, PathMapper.UNCHANGED);
        Scene fresh =
            SceneJson.parse(assets, text.getBytes(StandardCharsets.UTF_8), new Assets(assets));

        assertThat(SceneJson.write(fresh, PathMapper.UNCHANGED)).isEqualTo(text);
        assertThat(reused.draws()).as("seed %d", seed).isEqualTo(fresh.record().draws());
        assertThat(picture(reused)).as("seed %d", seed).isEqualTo(picture(fresh.record()));
        edit(scene, random);
        edit(scene, random);
      }
    }
  }

  private static void edit(Scene scene, Random random) {
    List<Node> nodes = scene.root().subtree().skip(1).toList();
    Node node = nodes.get(random.nextInt(nodes.size()));
    switch (random.nextInt(7)) {
      case 0 -> node.setPosition(random.nextInt(400) - 100, random.nextInt(120));
      case 1 -> node.set(Node.SCALE, new Vec2(2, 3));
      case 2 -> node.set(Node.GLOBAL_Z, random.nextFloat(-1, 1));
      case 3 -> node.set(Node.LOCAL_Z, random.nextInt(-3, 3));
      case 4 -> node.set(Node.VISIBLE, !node.get(Node.VISIBLE));
      case 5 -> {
        scene.root().set(Node.CASCADE_OPACITY, true);
        scene.root().set(Node.OPACITY, random.nextInt(100, 256));
      }
      default -> {
        node.parent().remove(node);
        scene.root().add(0, node);
      }
    }
  }
}
