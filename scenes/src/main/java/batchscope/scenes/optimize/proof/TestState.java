package batchscope.scenes.optimize.proof;

import batchscope.renderer.frame.Frame;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Color;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A state that a game may show a scene in. Revealing is not taken back, so it is for a spare copy
 * of the scene, after the poses that hide.
 *
 * @param time null for the stored pose
 * @param revealed shows what is hidden, faded out or outside a panel's clip, and does so on grey,
 *     where a change in coverage shows as it cannot on black
 * @param state above 0, each widget with several pictures shows this one in place of the others
 * @param midFade when revealing, each node that a timeline fades is half faded
 */
public record TestState(@Nullable Float time, boolean revealed, int state, boolean midFade) {
  public static final TestState STORED = new TestState(null, false, 0);

  private static final Color GREY = new Color(128, 128, 128, 255);

  private static final int HALF_OPAQUE = 128;

  public TestState(@Nullable Float time, boolean revealed, int state) {
    this(time, revealed, state, false);
  }

  public Frame record(Scene scene, View view) {
    View timed = view.at(time);
    if (revealed) {
      if (!scene.get(Scene.BACKGROUND).equals(GREY)) {
        scene.set(Scene.BACKGROUND, GREY);
      }
      // Only recording plays the timelines, and they must not hide again what is revealed.
      scene.record(timed);
      reveal(scene.root(), fadedBy(scene.get(Scene.TIMELINE)));
    }
    return scene.record(timed);
  }

  /** The IDs of the nodes that {@code timeline} ever makes less than opaque. */
  static Set<Long> fadedBy(Timeline timeline) {
    return timeline.tracks().stream()
        .flatMap(track -> track.of(Channel.OPACITY).stream())
        .filter(track -> track.keys().stream().anyMatch(key -> key.value() < 255))
        .map(Track::node)
        .collect(Collectors.toSet());
  }

  private void reveal(Node node, Set<Long> faded) {
    if (!node.get(Node.VISIBLE)) {
      node.animate(Node.VISIBLE, true);
    }
    if (midFade && faded.contains(node.id())) {
      node.animate(Node.OPACITY, HALF_OPAQUE);
    } else if (node.get(Node.OPACITY) == 0) {
      node.animate(Node.OPACITY, 255);
    }
    if (node instanceof Panel) {
      node.animate(Panel.CLIPS, false);
    }
    List<Property<Picture>> pictures = state == 0 ? List.of() : picturesOf(node);
    if (state < pictures.size()) {
      Picture shown = node.stored(pictures.get(state));
      pictures.forEach(picture -> node.animate(picture, shown));
    }
    if (node instanceof ProjectNode project) {
      Set<Long> fadedWithin = fadedBy(project.timeline());
      node.content().parts().forEach(part -> reveal(part, fadedWithin));
    }
    node.children().forEach(child -> reveal(child, faded));
  }

  /** The properties of a node that hold a picture now. */
  @SuppressWarnings("unchecked") // The value shows what the property's type is.
  public static List<Property<Picture>> picturesOf(Node node) {
    return node.table().properties().stream()
        .filter(property -> node.stored(property) instanceof Picture shown && !shown.isEmpty())
        .map(property -> (Property<Picture>) property)
        .toList();
  }
}
