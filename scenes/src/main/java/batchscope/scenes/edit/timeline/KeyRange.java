package batchscope.scenes.edit.timeline;

import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Keys lifted out of a timeline, to be put down at other frames: moved, stretched or pasted. */
public final class KeyRange {
  /** A timeline with the keys put down, and where they are in it. */
  public record Placed(Timeline timeline, Set<KeyRef> keys) {}

  private final Timeline rest;
  private final List<Track<?>> lifted;
  private final int first;
  private final int last;

  /** There must be at least one key. */
  public KeyRange(Timeline timeline, Set<KeyRef> keys) {
    KeyEdits.Split split = KeyEdits.Split.of(timeline, keys);
    rest = timeline.withTracks(split.others());
    lifted = split.chosen();
    first = lifted.stream().mapToInt(track -> track.keys().get(0).frame()).min().orElse(0);
    last =
        lifted.stream().mapToInt(track -> track.keyAt(Integer.MAX_VALUE).frame()).max().orElse(0);
  }

  public int first() {
    return first;
  }

  public int last() {
    return last;
  }

  /** Moves the keys together, no further back than to frame 0. */
  public Placed moveBy(int frames) {
    int allowed = Math.max(frames, Math.min(0, -first));
    return place(frame -> frame + allowed);
  }

  /** Spreads the keys in proportion, so that the first and the last lie on these frames. */
  public Placed stretchTo(int newFirst, int newLast) {
    double factor = (double) (newLast - newFirst) / Math.max(1, last - first);
    return place(frame -> newFirst + (int) Math.round((frame - first) * factor));
  }

  private Placed place(IntUnaryOperator frames) {
    List<Track<?>> moved = new ArrayList<>();
    lifted.forEach(track -> moved.add(KeyEdits.retimed(track, track.node(), frames)));
    return new Placed(KeyEdits.merge(rest, moved), KeyEdits.refs(moved));
  }

  /** Whether all of the keys belong to one node, so that they can be pasted onto others. */
  public boolean isOfOneNode() {
    return lifted.stream().mapToLong(Track::node).distinct().count() == 1;
  }

  /** Adds copies that begin at {@code frame} to each of the nodes, as far as it has the channel. */
  public Placed pasteOnto(Timeline timeline, List<Node> nodes, int frame) {
    List<Track<?>> copies = new ArrayList<>();
    nodes.forEach(node -> lifted.forEach(track -> copy(track, node, frame, copies)));
    return paste(timeline, copies);
  }

  /** Adds copies that begin at {@code frame} to the nodes that the keys came from. */
  public Placed pasteInPlace(Scene scene, int frame) {
    List<Track<?>> copies = new ArrayList<>();
    lifted.forEach(
        track -> scene.find(track.node()).ifPresent(node -> copy(track, node, frame, copies)));
    return paste(scene.stored(Scene.TIMELINE), copies);
  }

  private void copy(Track<?> track, Node node, int frame, List<Track<?>> copies) {
    if (AnimatedProperty.of(track.channel()).fits(node)) {
      copies.add(KeyEdits.retimed(track, node.id(), old -> old - first + frame));
    }
  }

  private static Placed paste(Timeline timeline, List<Track<?>> copies) {
    if (copies.isEmpty()) {
      throw new RefusedEditException("No node here has the properties of the copied keys.");
    }
    return new Placed(KeyEdits.merge(timeline, copies), KeyEdits.refs(copies));
  }
}
