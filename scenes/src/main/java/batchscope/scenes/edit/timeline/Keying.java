package batchscope.scenes.edit.timeline;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.timeline.AnimatedProperty.Assignment;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Decides whether an edit changes the stored pose or sets keys at the playhead. Any edit of a pose
 * can set keys, since it is made on the pose that the playhead shows and then read back.
 */
public final class Keying {
  /** What a property's key button shows. */
  public enum Mark {
    /** Nothing is being animated, or the property cannot be. */
    NONE,
    STILL,
    BETWEEN_KEYS,
    ON_KEY
  }

  private OptionalInt playhead = OptionalInt.empty();
  private boolean automatic;

  /** Puts the playhead on a frame, or nowhere while the timeline is not being edited. */
  public void set(OptionalInt frame, boolean autoKey) {
    playhead = frame;
    automatic = autoKey && frame.isPresent();
  }

  public OptionalInt playhead() {
    return playhead;
  }

  /** Whether edits of animatable properties set keys. */
  public boolean isAutomatic() {
    return automatic;
  }

  /** The value that an edit would change: the track's at the playhead, or else the stored one. */
  @SuppressWarnings("unchecked") // An assignment's value is of its property's type.
  public <T> T edited(PropertyOwner owner, Property<T> property) {
    if (automatic && owner instanceof Node node && node.scene() != null) {
      AnimatedProperty<?> driver = AnimatedProperty.driving(node, property).orElse(null);
      if (driver != null) {
        for (Assignment<?> keyed : driver.keyedAt(timelineOf(node), node, playhead.getAsInt())) {
          if (keyed.property().equals(property)) {
            return (T) keyed.value();
          }
        }
      }
    }
    return owner.stored(property);
  }

  /**
   * The same edit, except that under auto-key what it does to animatable properties becomes keys.
   */
  public Edit route(List<? extends PropertyOwner> owners, Edit edit) {
    List<Node> nodes = nodesAmong(owners);
    if (!automatic || nodes.isEmpty()) {
      return edit;
    }
    int frame = playhead.getAsInt();
    Scene scene = requireNonNull(nodes.get(0).scene());
    return () -> asKeys(scene, nodes, frame, edit).apply();
  }

  private static Edit asKeys(Scene scene, List<Node> nodes, int frame, Edit edit) {
    Timeline timeline = scene.stored(Scene.TIMELINE);
    List<Edit> steps = new ArrayList<>();
    List<Watch<?>> watches = new ArrayList<>();
    for (Node node : nodes) {
      for (AnimatedProperty<?> property : AnimatedProperty.ALL) {
        if (property.fits(node)) {
          property.keyedAt(timeline, node, frame).forEach(keyed -> steps.add(keyed.to(node)));
          watches.add(Watch.of(property, node, timeline, frame));
        }
      }
    }
    steps.add(edit);
    steps.add(() -> readBack(scene, watches, frame).apply());
    return Edit.all(steps);
  }

  private static Edit readBack(Scene scene, List<Watch<?>> watches, int frame) {
    Timeline timeline = scene.stored(Scene.TIMELINE);
    List<Edit> steps = new ArrayList<>();
    for (Watch<?> watch : watches) {
      timeline = watch.keyIfChanged(timeline, frame);
      watch.stored.forEach(assignment -> steps.add(assignment.to(watch.node)));
    }
    steps.add(Edit.set(scene, Scene.TIMELINE, timeline));
    return Edit.all(steps);
  }

  /** A property of a node before an edit: as the playhead showed it, and as it was stored. */
  private record Watch<T>(
      AnimatedProperty<T> property, Node node, T shown, List<Assignment<?>> stored) {
    static <T> Watch<T> of(AnimatedProperty<T> property, Node node, Timeline timeline, int frame) {
      return new Watch<>(
          property, node, property.valueAt(timeline, node, frame), property.storedIn(node));
    }

    Timeline keyIfChanged(Timeline timeline, int frame) {
      T now = property.stored(node);
      if (stored.isEmpty() || now.equals(shown)) {
        return timeline;
      }
      Timeline begun = KeyEdits.begin(timeline, node.id(), property.channel(), frame, shown);
      return KeyEdits.put(begun, node.id(), property.channel(), frame, now);
    }
  }

  /** The least of the owners' marks. */
  public Mark mark(List<? extends PropertyOwner> owners, Property<?> property) {
    Mark least = null;
    for (PropertyOwner owner : owners) {
      Mark own = owner instanceof Node node ? mark(node, property) : Mark.NONE;
      least = least == null || own.compareTo(least) < 0 ? own : least;
      if (least == Mark.NONE) {
        break;
      }
    }
    return least == null ? Mark.NONE : least;
  }

  private Mark mark(Node node, Property<?> property) {
    AnimatedProperty<?> driver = AnimatedProperty.driving(node, property).orElse(null);
    if (driver == null || playhead.isEmpty() || node.scene() == null) {
      return Mark.NONE;
    }
    if (timelineOf(node).track(node.id(), driver.channel()).isEmpty()) {
      return Mark.STILL;
    }
    KeyRef here = new KeyRef(node.id(), driver.channel(), playhead.getAsInt());
    return here.in(timelineOf(node)).isPresent() ? Mark.ON_KEY : Mark.BETWEEN_KEYS;
  }

  /** Sets a key at the playhead or, where all of the owners have one, takes it away. */
  public Edit toggleKey(List<? extends PropertyOwner> owners, Property<?> property) {
    Mark mark = mark(owners, property);
    if (mark == Mark.NONE) {
      return Edit.NONE;
    }
    List<Node> nodes = nodesAmong(owners);
    int frame = playhead.getAsInt();
    Timeline timeline = timelineOf(nodes.get(0));
    Set<KeyRef> keys = new HashSet<>();
    for (Node node : nodes) {
      AnimatedProperty<?> driver = AnimatedProperty.driving(node, property).orElseThrow();
      keys.add(new KeyRef(node.id(), driver.channel(), frame));
      timeline = mark == Mark.ON_KEY ? timeline : driver.key(timeline, node, frame);
    }
    return Edit.set(
        requireNonNull(nodes.get(0).scene()),
        Scene.TIMELINE,
        mark == Mark.ON_KEY ? KeyEdits.remove(timeline, keys) : timeline);
  }

  private static List<Node> nodesAmong(List<? extends PropertyOwner> owners) {
    return owners.stream().filter(Node.class::isInstance).map(Node.class::cast).toList();
  }

  private static Timeline timelineOf(Node node) {
    return requireNonNull(node.scene()).stored(Scene.TIMELINE);
  }
}
