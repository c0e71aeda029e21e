package batchscope.scenes.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class NodeTest {
  private final Node root = new Node();
  private final Scene scene = new Scene(new Assets(Path.of("")), root);

  private static Sprite square(Node parent) {
    Sprite sprite = new Sprite();
    sprite.set(Sprite.RECT, Optional.of(new Rect(0, 0, 10, 10)));
    parent.add(sprite);
    return sprite;
  }

  @Property(seed = "1")
  void degreesAreAsExactAsAFloat(@ForAll @FloatRange(min = -5000, max = 5000) float degrees) {
    double radians = Math.toRadians(degrees);
    float[] cos = new float[1];
    float[] sin = new float[1];
    sin[0] = degrees;
    FastTrig.cosAndSin(1, cos, sin);

    assertThat((double) sin[0])
        .isCloseTo(Math.sin(radians), within(3e-7))
        .isEqualTo(FastTrig.sin(degrees));
    assertThat((double) cos[0])
        .isCloseTo(Math.cos(radians), within(3e-7))
        .isEqualTo(FastTrig.cos(degrees));
  }

  @Property(seed = "1")
  void noAngleChangesALength(@ForAll float degrees) {
    assertThat(Math.hypot(FastTrig.cos(degrees), FastTrig.sin(degrees))).isCloseTo(1, within(1e-6));
  }

  @Property(seed = "1")
  void rightAnglesAreExact(@ForAll @IntRange(min = -400, max = 400) int quarters) {
    assertThat(FastTrig.sin(90f * quarters) + 0f)
        .isEqualTo((float) Math.round(Math.sin(quarters * Math.PI / 2)));
    assertThat(FastTrig.cos(90f * quarters) + 0f)
        .isEqualTo((float) Math.round(Math.cos(quarters * Math.PI / 2)));
  }

  @Test
  void theLocalMatrixIsTranslateRotateScaleSkewAndAnchor() {
    Sprite sprite = square(root);
    sprite.setPosition(30, 40);
    sprite.setRotation(25);
    sprite.set(Node.SCALE, new Vec2(2, 3));
    sprite.set(Node.SKEW, new Vec2(45, 0));
    Matrix4x3f expected =
        new Matrix4x3f()
            .translate(30, 40, 0)
            .rotateZ((float) Math.toRadians(-25))
            .scale(2, 3, 1)
            .mul(new Matrix4x3f().m10(1))
            .translate(-5, -5, 0);

    assertThat(sprite.localMatrix().equals(expected, 1e-4f)).isTrue();
  }

  @Test
  void onlyTheDirectParentsCascadeCounts() {
    Sprite child = square(root);
    Sprite grandchild = square(child);
    root.set(Node.OPACITY, 128);
    root.set(Node.CASCADE_OPACITY, true);
    child.set(Node.OPACITY, 100);

    assertThat(child.content().color()).isEqualTo(Color.WHITE.withAlpha(50));
    assertThat(grandchild.content().color()).isEqualTo(Color.WHITE);
  }

  @Test
  void animatingLeavesTheStoredValue() {
    root.setPosition(1, 2);
    root.animate(Node.POSITION, new Vec2(8, 9));
    root.animate(Node.OPACITY, 7);

    assertThat(root.get(Node.POSITION)).isEqualTo(new Vec2(8, 9));
    assertThat(root.stored(Node.POSITION)).isEqualTo(new Vec2(1, 2));
    root.rest();
    assertThat(root.get(Node.POSITION)).isEqualTo(new Vec2(1, 2));
    assertThat(root.get(Node.OPACITY)).isEqualTo(255);
  }

  @Test
  void aSceneOfNoSizeIsFramedAroundItsContent() {
    square(root).setPosition(-100, -50.5f);
    square(root).setPosition(2000, 0);

    assertThat(scene.naturalView(null)).isEqualTo(new View(2110, 61).withOrigin(new Vec2(105, 56)));
    assertThat(scene.record().commandCount()).isEqualTo(2);
  }

  @Test
  void contentThatNoFrameCanHoldIsAProblem() {
    square(root);
    Sprite far = square(root);
    far.setPosition(16_000, 0);
    assertThat(scene.record().commandCount()).isEqualTo(2);
    assertThat(scene.problems()).isEmpty();

    far.setPosition(17_000, 0);
    assertThat(scene.record().commandCount()).isEqualTo(1);
    assertThat(scene.problems()).extracting(Problem::code).containsExactly("content-too-large");
  }

  @Test
  void globalZOnAContainerIsAProblem() {
    square(root).set(Node.GLOBAL_Z, 1f);
    assertThat(scene.problems()).isEmpty();

    root.set(Node.GLOBAL_Z, 1f);
    assertThat(scene.problems()).map(Problem::code).containsExactly("unused-global-z");
  }

  @Test
  void aNodeCannotHoldItself() {
    Node outer = new Node();
    Node inner = new Node();
    outer.add(inner);

    assertThatIllegalArgumentException().isThrownBy(() -> inner.add(outer));
  }

  @Test
  void manySpritesPlacedAtOnceComeOutAsWhenVisitedOneByOne() {
    Random random = new Random(1);
    root.setRotation(10);
    for (int i = 0; i < 40_000; i++) {
      Sprite sprite = square(root);
      sprite.setPosition(random.nextFloat(1200), random.nextFloat(800));
      sprite.setRotation(random.nextFloat(360));
    }
    root.children().get(20_000).set(Node.VISIBLE, false);
    Frame visited = scene.record(View.DEFAULT);
    Frame atOnce = scene.record(View.DEFAULT);

    assertThat(atOnce.commandCount()).isEqualTo(visited.commandCount()).isBetween(20_000, 30_000);
    assertThat(mvs(atOnce)).isEqualTo(mvs(visited));
  }

  private static List<Matrix4x3f> mvs(Frame frame) {
    return IntStream.range(0, frame.commandCount())
        .mapToObj(command -> frame.mv(command, new Matrix4x3f()))
        .toList();
  }

  @Property(seed = "1", tries = 20)
  void shortCutsForManySpritesGiveTheFrameThatBuildingThemAgainDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Node parent = new Node();
    Scene own = new Scene(scene.assets(), parent);
    float[][] poses = new float[3][100];
    for (int i = 0; i < 100; i++) {
      square(parent).set(Node.SCALE, new Vec2(1 + random.nextInt(2), 1));
    }
    Frame frame = new Frame();
    for (int tick = 0; tick < 6; tick++) {
      for (float[] numbers : poses) {
        for (int i = 0; i < numbers.length; i++) {
          numbers[i] = random.nextFloat(-50, 900);
        }
      }
      parent.moveChildren(poses[0], poses[1], poses[2]);
      for (int edit = 0; edit < 10; edit++) {
        Node child = parent.children().get(random.nextInt(100));
        switch (random.nextInt(4)) {
          case 0 -> child.setRotation(random.nextFloat(360));
          case 1 -> child.set(Node.VISIBLE, random.nextBoolean());
          default -> child.set(Node.GLOBAL_Z, random.nextInt(5) - 2f);
        }
      }
      own.record(View.DEFAULT, frame);
    }
    parent.children().forEach(Node::invalidate);
    Frame rebuilt = own.record(View.DEFAULT);

    assertThat(parent.children().get(7).get(Node.POSITION))
        .isEqualTo(new Vec2(poses[0][7], poses[1][7]));
    assertThat(mvs(frame)).isEqualTo(mvs(rebuilt));
    assertThat(frame.draws()).isEqualTo(rebuilt.draws());
  }

  @Test
  void movingChildrenTogetherIsMovingEachOfThem() {
    Sprite last = square(root);
    last.set(Node.LOCAL_Z, 1);
    Sprite animated = square(root);
    Node container = new Node();
    root.add(container);
    Frame frame = new Frame();
    scene.record(View.DEFAULT, frame);
    animated.animate(Node.POSITION, new Vec2(7, 7));
    scene.record(View.DEFAULT, frame);

    root.moveChildren(new float[] {10, 20, 30}, new float[] {1, 2, 3}, new float[] {0, 90, 45});
    animated.rest();
    scene.record(View.DEFAULT, frame);

    assertThat(root.children())
        .map(child -> child.stored(Node.POSITION))
        .containsExactly(new Vec2(10, 1), new Vec2(20, 2), new Vec2(30, 3));
    assertThat(root.children())
        .map(child -> child.get(Node.ROTATION))
        .containsExactly(0f, 90f, 45f);
    assertThat(frame.mv(1, new Matrix4x3f()).m30()).isEqualTo(5);
  }

  @Test
  void aSteadyFrameAllocatesNothing() {
    Sprite[] sprites = new Sprite[2000];
    Arrays.setAll(sprites, i -> square(root));
    Frame frame = new Frame();
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    for (int tick = 0; tick < 5; tick++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (Sprite sprite : sprites) {
        sprite.setPosition(tick, tick);
        sprite.setRotation(tick);
      }
      scene.record(View.DEFAULT, frame);
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }

    assertThat(frame.commandCount()).isEqualTo(sprites.length);
    assertThat(allocated).isLessThan(1024);
  }
}
