package batchscope.scenes.edit.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.edit.transform.Drag.Keys;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.ScrollView;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import org.joml.Vector2d;

/** Handles follow the pointer under skewed, flipped and scrolling parents, at any origin. */
@PropertyDefaults(tries = 150)
class AnyParentTest {
  private static final Keys FREE = new Keys(false, false, true);

  private Random random;
  private Node node;
  private Node elsewhere;
  private Gizmo gizmo;
  private OrientedBox before;

  private void arrange(long seed) {
    random = new Random(seed);
    Node root = new Node();
    node = randomChild(randomChild(randomChild(root)));
    elsewhere = randomChild(randomChild(root));
    new Scene(new Assets(Path.of("")), root)
        .record(new View(400, 300).withOrigin(new Vec2(30, -20)));
    gizmo = Gizmo.of(List.of(node)).orElseThrow();
    before = gizmo.box();
  }

  private Node randomChild(Node parent) {
    Node child =
        List.of(new Node(), new LayerColor(), new Panel(), new ScrollView()).get(random.nextInt(4));
    child.set(Node.SIZE, Optional.of(pair(40, 90)));
    child.set(Node.POSITION, pair(-50, 50));
    child.set(Node.ANCHOR, pair(0.1f, 0.9f));
    child.set(Node.ROTATION, random.nextFloat(-180, 180));
    child.set(Node.ROTATION_SKEW, pair(-15, 15));
    child.set(Node.SKEW, pair(-15, 15));
    Vec2 scale = pair(0.6f, 1.6f);
    child.set(Node.SCALE, random.nextBoolean() ? scale : new Vec2(scale.x(), -scale.y()));
    if (child instanceof Widget) {
      child.set(Widget.FLIP_X, random.nextBoolean());
    }
    if (child instanceof ScrollView) {
      child.set(ScrollView.INNER_SIZE, new Vec2(200, 300));
    }
    parent.add(child);
    return child;
  }

  private Vec2 pair(float least, float most) {
    return new Vec2(random.nextFloat(least, most), random.nextFloat(least, most));
  }

  private GizmoDrags from(Vector2d start) {
    return new GizmoDrags(gizmo, start, new Snapping(List.of(), 0, 1));
  }

  private static void assertNear(Vector2d actual, Vector2d expected, double tolerance) {
    assertThat(actual.distance(expected)).as("%s from %s", actual, expected).isLessThan(tolerance);
  }

  private void assertMovedBy(Vector2d distance) {
    for (int corner = 0; corner < 4; corner++) {
      assertNear(
          OrientedBox.of(node).corners().get(corner),
          before.corners().get(corner).add(distance),
          0.1);
    }
  }

  @Property(seed = "1")
  void aMoveFollowsThePointer(@ForAll long seed) {
    arrange(seed);
    from(new Vector2d(5, 5)).move().to(new Vector2d(42, -6), FREE).edit().apply();
    assertMovedBy(new Vector2d(37, -11));
  }

  @Property(seed = "2")
  void aTurnKeepsTheAnchorAndPointsTheGripAtThePointer(@ForAll long seed) {
    arrange(seed);
    Vector2d pointer = new Vector2d(70, 45).add(gizmo.pivot());
    from(before.at(1, 1)).rotate().to(pointer, FREE).edit().apply();
    assertNear(SceneCoordinates.pivot(node), gizmo.pivot(), 0.01);
    assertThat(OrientedBox.of(node).at(1, 1).sub(gizmo.pivot()).angle(new Vector2d(70, 45)))
        .isCloseTo(0, within(1e-3));
  }

  @Property(seed = "3")
  void aCornerScalesToThePointerAndTheOppositeOneStays(@ForAll long seed) {
    arrange(seed);
    Vector2d pointer = before.at(-0.5, 1.3);
    from(before.at(0, 1)).scale(BoxHandle.TOP_LEFT).to(pointer, FREE).edit().apply();
    assertNear(OrientedBox.of(node).at(0, 1), pointer, 0.1);
    assertNear(OrientedBox.of(node).at(1, 0), before.at(1, 0), 0.1);
  }

  @Property(seed = "4")
  void aResizeChangesTheSizeAndTheOppositeCornerStays(@ForAll long seed) {
    arrange(seed);
    Vec2 size = node.content().size();
    Vector2d pointer = before.matrix().transformPosition(new Vector2d(-20, -7));
    from(before.at(0, 0)).resize(BoxHandle.BOTTOM_LEFT).to(pointer, FREE).edit().apply();
    assertThat(node.content().size().x()).isCloseTo(size.x() + 20, within(1e-3f));
    assertNear(OrientedBox.of(node).at(0, 0), pointer, 0.1);
    assertNear(OrientedBox.of(node).at(1, 1), before.at(1, 1), 0.1);
  }

  @Property(seed = "5")
  void theAnchorGoesToThePointerAndTheNodeStays(@ForAll long seed) {
    arrange(seed);
    from(gizmo.pivot()).anchor().to(before.at(1.25, 0.125), FREE).edit().apply();
    assertThat(node.anchor()).isEqualTo(new Vec2(1.25f, 0.125f));
    assertMovedBy(new Vector2d());
  }

  @Property(seed = "6")
  void aNodeStaysOnScreenUnderANewParent(@ForAll long seed) {
    arrange(seed);
    elsewhere.set(Node.POSITION_Z, 25f);
    TransformEdits.reparent(node, elsewhere, 0).apply();
    assertThat(node.parent()).isSameAs(elsewhere);
    assertMovedBy(new Vector2d());
  }
}
