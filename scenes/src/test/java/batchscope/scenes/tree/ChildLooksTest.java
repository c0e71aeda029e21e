package batchscope.scenes.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetPlist;
import batchscope.scenes.file.TemporaryFolders;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.registry.NodeTypes;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Giving children their looks together is held against a twin scene, whose nodes are set one by
 * one.
 */
class ChildLooksTest {
  private static final View VIEW = new View(200, 200);
  private static final List<List<String>> FLIP_BOOKS =
      List.of(
          List.of("a", "b", "trimmed"),
          List.of("b", "a", "a"),
          List.of("a", "b", "large"),
          List.of("a", "gone", "b"));

  private Path folder;

  @BeforeEach
  @BeforeTry
  void writeSheet() throws IOException {
    folder = TemporaryFolders.create("test");
    Vec2 size = new Vec2(8, 8);
    Map<String, AtlasFrame> frames =
        Map.of(
            "a",
            frame(new Rect(0, 0, 8, 8), size),
            "b",
            frame(new Rect(8, 0, 8, 8), size),
            "trimmed",
            frame(new Rect(16, 0, 4, 6), size),
            "large",
            frame(new Rect(0, 0, 20, 8), new Vec2(20, 8)));
    Files.write(folder.resolve("sheet.png"), ImageFiles.png(Pixels.filled(32, 8, 0xffffff80)));
    Files.write(folder.resolve("sheet.plist"), SheetPlist.write(frames, "sheet.png", 32, 8));
  }

  @AfterEach
  @AfterTry
  void deleteSheet() {
    TemporaryFolders.delete(folder);
  }

  private static AtlasFrame frame(Rect place, Vec2 size) {
    return new AtlasFrame(
        "sheet.png", place, AtlasFrame.Rotation.NONE, Vec2.ZERO, size, null, null);
  }

  private Scene sceneOf(int sprites) {
    return sceneOf(new Node(), sprites);
  }

  private Scene sceneOf(Node root, int sprites) {
    for (int i = 0; i < sprites; i++) {
      root.add(new Sprite());
    }
    Scene scene = new Scene(new Assets(folder), root);
    scene.set(Scene.ATLASES, List.of("sheet.plist"));
    return scene;
  }

  @Property(seed = "1", tries = 60)
  void togetherIsTheSameAsOneByOneWhateverElseChanges(@ForAll long seed) {
    compareWhileEditing(Node.TYPE, new Random(seed));
  }

  @Test
  void togetherIsTheSameAsOneByOneUnderEveryKindOfParent() {
    Random random = new Random(1);
    for (NodeType parent : NodeTypes.ALL) {
      for (int attempt = 0; attempt < 3; attempt++) {
        compareWhileEditing(parent, random);
      }
    }
  }

  @Test
  void aSheetThatIsSavedAgainReachesTheLooksThatAreKept() throws IOException {
    Random random = new Random(1);
    Scene together = sceneOf(30);
    Scene oneByOne = sceneOf(30);
    show(together, oneByOne, FLIP_BOOKS.get(0), random);
    show(together, oneByOne, FLIP_BOOKS.get(0), random);
    List<?> before = drawn(together.record(VIEW));
    oneByOne.record(VIEW);

    AtlasFrame moved = frame(new Rect(24, 0, 8, 8), new Vec2(8, 8));
    Files.write(
        folder.resolve("sheet.plist"),
        SheetPlist.write(Map.of("a", moved, "b", moved, "trimmed", moved), "sheet.png", 32, 8));
    together.assets().reloadIfChanged();
    oneByOne.assets().reloadIfChanged();

    assertThat(drawn(together.record(VIEW)))
        .isNotEqualTo(before)
        .isEqualTo(drawn(oneByOne.record(VIEW)));
    show(together, oneByOne, FLIP_BOOKS.get(0), random);
    show(together, oneByOne, FLIP_BOOKS.get(0), random);
    assertThat(drawn(together.record(VIEW))).isEqualTo(drawn(oneByOne.record(VIEW)));
  }

  private void compareWhileEditing(NodeType parent, Random random) {
    Scene together = sceneOf(parent.create(), 30);
    Scene oneByOne = sceneOf(parent.create(), 30);
    Frame frame = new Frame();
    List<String> names = FLIP_BOOKS.get(0);
    for (int round = 0; round < 25; round++) {
      names = random.nextInt(8) == 0 ? FLIP_BOOKS.get(random.nextInt(4)) : names;
      if (random.nextInt(4) > 0) {
        show(together, oneByOne, names, random);
      }
      for (int edits = random.nextInt(4); edits > 0; edits--) {
        long edit = random.nextLong();
        edit(together, new Random(edit));
        edit(oneByOne, new Random(edit));
      }
      if (random.nextInt(4) > 0) {
        together.record(VIEW, frame);
        assertThat(drawn(frame)).as("under a %s", parent).isEqualTo(drawn(oneByOne.record(VIEW)));
      }
      assertThat(StoredScene.of(together).content()).isEqualTo(StoredScene.of(oneByOne).content());
    }
    assertThat(together.problems()).isEqualTo(oneByOne.problems());
  }

  @Test
  void manySpritesAreCulledAndShownAsAVisitToEachWould() {
    Random random = new Random(1);
    int count = 140_000;
    Scene together = sceneOf(count);
    float[][] poses = new float[3][count];
    Frame frame = new Frame();
    for (int round = 0; round < 2; round++) {
      for (float[] numbers : poses) {
        IntStream.range(0, count).forEach(i -> numbers[i] = random.nextFloat(-30, 600));
      }
      together.root().moveChildren(poses[0], poses[1], poses[2]);
      together
          .root()
          .showChildren(
              FLIP_BOOKS.get(0), random.ints(count, 0, 3).toArray(), random.ints(count).toArray());
      together.record(VIEW, frame);
    }
    List<?> inBulk = drawn(frame);

    together.root().children().forEach(Node::invalidate);

    assertThat(inBulk)
        .hasSizeBetween(count / 10, count / 5)
        .isEqualTo(drawn(together.record(VIEW)));
  }

  @Test
  void aSteadyFrameBuildsNoSpriteAgain() {
    Scene scene = sceneOf(2000);
    int[] frames = new int[2000];
    int[] colors = new int[2000];
    Frame frame = new Frame();
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    for (int tick = 0; tick < 5; tick++) {
      Arrays.fill(frames, tick % 3);
      Arrays.fill(colors, 0x10204080 + tick);
      long before = threads.getCurrentThreadAllocatedBytes();
      scene.root().showChildren(FLIP_BOOKS.get(0), frames, colors);
      scene.record(VIEW, frame);
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }

    assertThat(frame.commandCount()).isEqualTo(2000);
    assertThat(allocated).isLessThan(1024);
  }

  @Test
  void aFrameThatIsNotNamedChangesNothing() {
    Scene scene = sceneOf(2);
    Object before = StoredScene.of(scene).content();

    assertThatExceptionOfType(IndexOutOfBoundsException.class)
        .isThrownBy(() -> scene.root().showChildren(List.of("a"), new int[] {0, 1}, new int[2]));
    assertThat(StoredScene.of(scene).content()).isEqualTo(before);
  }

  private static void show(Scene together, Scene oneByOne, List<String> names, Random random) {
    List<Node> children = oneByOne.root().children();
    int[] frames = random.ints(children.size(), 0, names.size()).toArray();
    int[] colors =
        random.ints(children.size()).map(color -> color < 0 ? color | 0xff : color).toArray();
    together.root().showChildren(names, frames, colors);
    for (int i = 0; i < children.size(); i++) {
      if (children.get(i) instanceof Sprite sprite) {
        sprite.set(Sprite.FRAME, names.get(frames[i]));
      }
      children.get(i).set(Node.COLOR, Color.of(colors[i] | 0xff));
      children.get(i).set(Node.OPACITY, colors[i] & 0xff);
    }
  }

  private static void edit(Scene scene, Random random) {
    Node root = scene.root();
    Node child = root.children().get(random.nextInt(root.children().size()));
    Sprite sprite = child instanceof Sprite one ? one : new Sprite();
    switch (random.nextInt(18)) {
      case 0 -> child.set(Node.COLOR, Color.BLACK);
      case 1 -> child.set(Node.OPACITY, 255);
      case 2 -> sprite.set(Sprite.FRAME, "large");
      case 3 -> sprite.set(Sprite.FLIP_X, true);
      case 4 -> sprite.set(Sprite.CAP_INSETS, Optional.of(new Rect(1, 1, 2, 2)));
      case 5 -> child.set(Node.SIZE, Optional.of(new Vec2(30, 9)));
      case 6 -> child.set(Node.GLOBAL_Z, random.nextInt(3) - 1f);
      case 7 -> child.set(Node.LOCAL_Z, random.nextInt(3) - 1);
      case 8 -> child.set(Node.VISIBLE, random.nextBoolean());
      case 9 -> child.set(Node.SCALE, new Vec2(2, 3));
      case 10 -> child.setPosition(random.nextFloat(-100, 300), 50);
      case 11 -> child.animate(Node.OPACITY, 7);
      case 12 -> root.children().forEach(Node::rest);
      case 13 -> child.add(new Sprite());
      case 14 -> root.add(random.nextInt(9), random.nextBoolean() ? new Node() : new Sprite());
      case 15 -> root.remove(child);
      case 16 -> child.content();
      default -> {
        if (root.table().has(Node.CASCADE_OPACITY)) {
          root.set(Node.OPACITY, 99);
          root.set(Node.CASCADE_OPACITY, random.nextBoolean());
        }
      }
    }
  }

  private static List<?> drawn(Frame frame) {
    return IntStream.range(0, frame.commandCount())
        .mapToObj(
            index -> {
              RenderCommand command = frame.command(index);
              Geometry geometry = command.geometry();
              if (geometry == null) {
                return List.of(command.source(), command.type());
              }
              return List.of(
                  command.source(),
                  frame.drawOf(index),
                  Optional.ofNullable(command.material().texture()).map(texture -> texture.key()),
                  frame.mv(index, new Matrix4x3f()),
                  IntStream.range(0, geometry.vertexCount()).mapToObj(geometry::vertex).toList());
            })
        .toList();
  }
}
