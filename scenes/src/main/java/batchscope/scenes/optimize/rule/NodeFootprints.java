package batchscope.scenes.optimize.rule;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.measure.CommandBounds;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.optimize.proof.TestState;
import batchscope.scenes.optimize.proof.TestStates;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** All the places that each node and its descendants ever cover: hidden or not, in every frame. */
final class NodeFootprints {
  /** Ten minutes. What moves for longer is not followed, and may be anywhere. */
  private static final int MOST_FRAMES = 36_000;

  private final Map<Long, Bounds> bounds = new HashMap<>();

  /** Leaves the scene revealed. */
  NodeFootprints(Scene scene, Progress progress) {
    List<Node> nodes = scene.root().subtree().toList();
    List<Node> touchable = nodes.stream().filter(node -> node.stored(Widget.TOUCHABLE)).toList();
    Timeline timeline = scene.get(Scene.TIMELINE);
    int lastKey =
        timeline.tracks().stream()
            .mapToInt(track -> track.keys().get(track.keys().size() - 1).frame())
            .max()
            .orElse(-1);
    List<TestState> poses = new ArrayList<>();
    int lastFrame = Math.min(lastKey, timeline.duration());
    if (lastFrame > MOST_FRAMES) {
      timeline.tracks().forEach(track -> bounds.put(track.node(), Bounds.EVERYWHERE));
      lastFrame = 0;
    }
    for (int frame = 0; frame <= lastFrame; frame++) {
      poses.add(new TestState(timeline.secondsAt(frame), true, 0));
    }
    poses.addAll(TestStates.states(nodes));
    for (int i = 0; i < poses.size(); i++) {
      progress.step("Following the timeline", i, poses.size());
      add(poses.get(i).record(scene, View.DEFAULT.withoutCulling()));
      touchable.forEach(this::addTouchArea);
    }
    gather(scene.root());
  }

  Bounds of(Node node) {
    return bounds.getOrDefault(node.id(), Bounds.NONE);
  }

  private void add(Frame frame) {
    for (int command = 0; command < frame.commandCount(); command++) {
      long node = frame.command(command).source().id();
      bounds.merge(node, CommandBounds.of(frame, command), Bounds::union);
    }
  }

  /** Order also decides which widget gets a touch, even one that draws nothing. */
  private void addTouchArea(Node widget) {
    Vec2 size = widget.content().size();
    Vector3f least = new Vector3f();
    Vector3f most = new Vector3f();
    widget.worldMatrix().transformAab(0, 0, 0, size.x(), size.y(), 0, least, most);
    bounds.merge(widget.id(), new Bounds(least.x, least.y, most.x, most.y), Bounds::union);
  }

  private Bounds gather(Node node) {
    Bounds all = mayBeAnywhere(node) ? Bounds.EVERYWHERE : of(node);
    for (Node child : node.children()) {
      all = all.union(gather(child));
    }
    bounds.put(node.id(), all);
    return all;
  }

  /** What runs on a clock of its own, follows the window, or is not drawn here at all. */
  private static boolean mayBeAnywhere(Node node) {
    if (node instanceof ProjectNode project) {
      return !project.timeline().tracks().isEmpty()
          || node.content().parts().stream()
              .flatMap(Node::subtree)
              .anyMatch(NodeFootprints::mayBeAnywhere);
    }
    return node instanceof ParticleSystem
        || node instanceof Armature
        || node instanceof Placeholder
        || node instanceof TileMap
        || (node instanceof LayerColor && node.isDefault(Node.SIZE));
  }
}
