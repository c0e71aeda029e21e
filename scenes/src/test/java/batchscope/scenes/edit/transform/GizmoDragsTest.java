package batchscope.scenes.edit.transform;

import static batchscope.scenes.edit.EditFixture.allNamed;
import static batchscope.scenes.edit.EditFixture.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.edit.EditFixture;
import batchscope.scenes.edit.transform.Drag.Keys;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class GizmoDragsTest {
  private static final Keys CONSTRAINED = new Keys(true, false, false);

  private final Scene scene =
      EditFixture.scene(
          Path.of(""),
          "",
          """
          {'type': 'Panel', 'name': 'a', 'position': [10, 10], 'size': [20, 20]},
          {'type': 'Panel', 'name': 'b', 'position': [50, 60], 'size': [40, 10], 'children': [
            {'type': 'Panel', 'name': 'inner', 'size': [4, 4]}]},
          {'type': 'Panel', 'name': 'c', 'position': [300, 100], 'size': [10, 30]}
          """);
  private final Node a = named(scene, "a");
  private final Node b = named(scene, "b");

  private GizmoDrags drags(double x, double y, double grid, String... names) {
    Gizmo gizmo = Gizmo.of(allNamed(scene, names)).orElseThrow();
    return new GizmoDrags(
        gizmo, new Vector2d(x, y), new Snapping(Snapping.neighboursOf(gizmo.nodes()), grid, 3));
  }

  private static List<Snapping.Guide> drop(Drag drag, double x, double y, Keys keys) {
    Drag.Outcome outcome = drag.to(new Vector2d(x, y), keys);
    outcome.edit().apply();
    return outcome.guides();
  }

  @Test
  void anEdgeSnapsToANeighbourWithAGuideAndTheOtherAxisToWholePixels() {
    assertThat(drop(drags(0, 0, 0, "a").move(), 78.2, 15.4, Keys.NONE))
        .containsExactly(new Snapping.Guide(0, 90));
    assertThat(a.get(Node.POSITION)).isEqualTo(new Vec2(90, 25));
  }

  @Test
  void theAnchorSnapsToTheGrid() {
    drop(drags(0, 0, 16, "a").move(), 120, 190, Keys.NONE);
    assertThat(a.get(Node.POSITION)).isEqualTo(new Vec2(128, 192));
  }

  @Test
  void constrainingKeepsToAnAxisAnAngleOrTheProportions() {
    drop(drags(0, 0, 0, "a").move(), 110, 9, CONSTRAINED);
    assertThat(a.get(Node.POSITION)).isEqualTo(new Vec2(120, 10));
    drop(drags(90, 70, 0, "b").resize(BoxHandle.TOP_RIGHT), 130, 71, CONSTRAINED);
    assertThat(b.content().size()).isEqualTo(new Vec2(80, 20));
    drop(drags(150, 60, 0, "b").rotate(), 150, 10, CONSTRAINED);
    assertThat(b.get(Node.ROTATION)).isEqualTo(30);
  }

  @Test
  void severalNodesTurnAndScaleAsOneAndAChildMovesOnlyWithItsParent() {
    drop(drags(90, 70, 0, "a", "b", "inner").scale(BoxHandle.TOP_RIGHT), 170, 80, Keys.NONE);
    assertThat(b.get(Node.POSITION)).isEqualTo(new Vec2(90, 110));
    assertThat(b.get(Node.SCALE)).isEqualTo(new Vec2(2, 2));
    assertThat(named(scene, "inner").get(Node.SCALE)).isEqualTo(Vec2.ONE);

    drop(drags(90, 170, 0, "a", "b").rotate(), 190, 70, Keys.NONE);
    assertThat(a.get(Node.ROTATION)).isEqualTo(90);
    assertThat(a.get(Node.POSITION)).isEqualTo(new Vec2(30, 150));
  }

  @Test
  void nodesAlignWithEachOtherOrAloneWithTheirParent() {
    List<Node> three = allNamed(scene, "c", "a", "b");
    Alignment.TOP.of(three).apply();
    Alignment.distribute(three, 0).apply();
    assertThat(three)
        .extracting(node -> node.get(Node.POSITION))
        .containsExactly(new Vec2(300, 100), new Vec2(10, 110), new Vec2(145, 120));

    Alignment.CENTRE.of(allNamed(scene, "inner")).apply();
    assertThat(named(scene, "inner").get(Node.POSITION)).isEqualTo(new Vec2(18, 0));
  }

  @Test
  void aMarqueeTakesTheOutermostNodesThatAreNotLocked() {
    Bounds area = new Bounds(0, 0, 305, 200);
    assertThat(Marquee.within(scene.root(), area)).containsExactly(a, b);
    b.set(Node.LOCKED, true);
    assertThat(Marquee.within(scene.root(), area)).containsExactly(a, named(scene, "inner"));
  }

  @Test
  void onlyWhatIsWhollyOutsideTheFrameIsAStray() {
    a.set(Node.POSITION, new Vec2(-19, 0));
    b.set(Node.POSITION, new Vec2(-41, 0));
    assertThat(OffscreenNode.in(scene))
        .extracting(OffscreenNode::node)
        .containsExactly(b, named(scene, "inner"));
    b.set(Node.VISIBLE, false);
    assertThat(OffscreenNode.in(scene)).isEmpty();
  }

  @Test
  void aBoxIsWhereThePerspectiveShowsIt() {
    a.set(Node.POSITION_Z, scene.record().setup().camera().eyeDistance() / 2);
    assertThat(OrientedBox.of(a).at(0, 0).distance(-180, -130)).isCloseTo(0, within(1e-3));
  }

  @Test
  void aResizeOnAnotherScreenAddsToTheStoredSize() {
    a.animate(Node.SIZE, Optional.of(new Vec2(200, 20)));
    drop(drags(210, 20, 0, "a").resize(BoxHandle.RIGHT), 217, 20, Keys.NONE);
    assertThat(a.stored(Node.SIZE)).contains(new Vec2(27, 20));
  }

  @Test
  void editsAtSomeTimeChangeTheStoredPoseAndStoreNothingAnimated() {
    List<Track<?>> tracks =
        List.of(
            new Track<>(a.id(), Channel.POSITION, List.of(new Keyframe<>(0, new Vec2(200, 200)))),
            new Track<>(a.id(), Channel.SCALE, List.of(new Keyframe<>(0, new Vec2(3, 3)))),
            new Track<>(b.id(), Channel.SCALE, List.of(new Keyframe<>(0, new Vec2(5, 5)))));
    scene.set(Scene.TIMELINE, new Timeline(10, 1, List.of(), tracks));
    scene.record(scene.naturalView(0f));

    TransformEdits.move(List.of(a), new Vector2d(5, 0)).apply();
    TransformEdits.anchor(a, Vec2.ONE).apply();
    TransformEdits.reparent(a, b, 0).apply();
    assertThat(a.stored(Node.POSITION)).isEqualTo(new Vec2(-15, -30));
    assertThat(a.stored(Node.SCALE)).isEqualTo(Vec2.ONE);
    assertThat(a.get(Node.POSITION)).as("still shown at that time").isEqualTo(new Vec2(200, 200));
  }
}
