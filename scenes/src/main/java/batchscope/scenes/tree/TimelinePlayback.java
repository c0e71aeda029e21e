package batchscope.scenes.tree;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts a timeline's frames on nodes, over their stored pose. */
public final class TimelinePlayback {
  /** The channels whose values go straight into a property. */
  private record Wire<T>(Channel<T> channel, Property<T> property) {
    void play(Node node, Track<?> track, int frame) {
      track.of(channel).ifPresent(typed -> node.animate(property, typed.valueAt(frame)));
    }
  }

  private static final List<Wire<?>> WIRES =
      List.of(
          new Wire<>(Channel.POSITION, Node.POSITION),
          new Wire<>(Channel.SCALE, Node.SCALE),
          new Wire<>(Channel.ROTATION_SKEW, Node.ROTATION_SKEW),
          new Wire<>(Channel.ANCHOR, Node.ANCHOR),
          new Wire<>(Channel.COLOR, Node.COLOR),
          new Wire<>(Channel.OPACITY, Node.OPACITY),
          new Wire<>(Channel.VISIBLE, Node.VISIBLE),
          new Wire<>(Channel.LOCAL_Z, Node.LOCAL_Z));

  /**
   * Sorts by local Z. As in the engine, a node that a timeline has moved comes after its equals.
   */
  public static final Comparator<Node> DRAWING_ORDER =
      Comparator.<Node>comparingInt(node -> node.get(Node.LOCAL_Z))
          .thenComparingInt(node -> node.arrival);

  private final Set<Node> posed = new HashSet<>();

  /**
   * Poses the nodes, which are given by ID, as they are at {@code frame} of a run that began at
   * {@code start}. A track without a node does nothing.
   */
  public void show(Timeline timeline, int start, int frame, Map<Long, Node> nodes) {
    for (Track<?> track : timeline.tracks()) {
      Node node = nodes.get(track.node());
      if (node != null) {
        posed.add(node);
        node.play(timeline, track, start <= frame ? start : 0, frame);
      }
    }
  }

  /** Brings the stored pose back. */
  public void stop() {
    for (Node node : posed) {
      node.stopPlaying();
      arrive(node, NodeTransform.FROM_THE_START);
      node.invalidate();
    }
    posed.clear();
  }

  /** What a track does to any node. */
  static void play(Node node, Track<?> track, int frame) {
    for (Wire<?> wire : WIRES) {
      if (wire.channel == track.channel() && node.table().has(wire.property)) {
        wire.play(node, track, frame);
      }
    }
    track
        .of(Channel.LOCAL_Z)
        .ifPresent(keys -> arrive(node, lastMove(keys, node.stored(Node.LOCAL_Z), frame)));
    if (track.channel() == Channel.ROTATION_SKEW) {
      node.animate(Node.ROTATION, 0f);
    }
    if (track.channel() == Channel.BLEND && node.table().find(Channel.BLEND.key()) != null) {
      animateBlend(node, track.of(Channel.BLEND).orElseThrow().valueAt(frame));
    }
  }

  /** The last frame, up to {@code frame}, at which the track gave its node another local Z. */
  private static int lastMove(Track<Integer> track, int storedZ, int frame) {
    int z = track.keys().get(0).value();
    int moved = z == storedZ ? NodeTransform.FROM_THE_START : 0;
    for (Keyframe<Integer> key : track.keys()) {
      if (key.frame() <= frame && key.value() != z) {
        z = key.value();
        moved = key.frame();
      }
    }
    return moved;
  }

  private static void arrive(Node node, int frame) {
    if (node.arrival != frame) {
      node.arrival = frame;
      node.changed(Node.LOCAL_Z);
    }
  }

  @SuppressWarnings("unchecked") // Every node type that blends declares this key with this type.
  private static void animateBlend(Node node, BlendFunc blend) {
    Property<?> property = node.table().require(Channel.BLEND.key(), List.of());
    if (!node.isAnimated(property)) {
      // Rebuild even if the blend equals the stored one, which a parent may have overridden.
      node.invalidate();
    }
    node.animate((Property<Optional<BlendFunc>>) property, Optional.of(blend));
  }
}
