package batchscope.scenes.edit.timeline;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A channel as an animator knows it: its title, and the properties of a node that it drives. */
public final class AnimatedProperty<T> {
  /** A property with a value. */
  record Assignment<V>(Property<V> property, V value) {
    static <V> Assignment<V> storedIn(Node node, Property<V> property) {
      return new Assignment<>(property, node.stored(property));
    }

    Edit to(Node node) {
      return Edit.set(node, property, value);
    }
  }

  public static final List<AnimatedProperty<?>> ALL =
      List.of(
          direct(Channel.POSITION, "Position", Node.POSITION),
          direct(Channel.SCALE, "Scale", Node.SCALE),
          new AnimatedProperty<>(
              Channel.ROTATION_SKEW,
              "Rotation",
              node -> node.table().has(Node.ROTATION),
              AnimatedProperty::angles,
              AnimatedProperty::spreadAngles,
              Vec2.ZERO),
          direct(Channel.ANCHOR, "Anchor", Node.ANCHOR),
          direct(Channel.COLOR, "Colour", Node.COLOR),
          direct(Channel.OPACITY, "Opacity", Node.OPACITY),
          direct(Channel.VISIBLE, "Visible", Node.VISIBLE),
          direct(Channel.LOCAL_Z, "Local Z", Node.LOCAL_Z),
          new AnimatedProperty<>(
              Channel.PICTURE,
              "Picture",
              Sprite.class::isInstance,
              Picture::storedIn,
              AnimatedProperty::spreadPicture,
              Picture.NONE),
          new AnimatedProperty<>(
              Channel.BLEND,
              "Blend",
              node -> node.table().has(MaterialProperties.BLEND),
              node -> node.stored(MaterialProperties.BLEND).orElse(BlendFunc.ALPHA_PREMULTIPLIED),
              blend -> List.of(new Assignment<>(MaterialProperties.BLEND, Optional.of(blend))),
              BlendFunc.ALPHA_PREMULTIPLIED),
          keysOnly(Channel.EVENT, "Event", node -> true, ""),
          keysOnly(
              Channel.INNER_ACTION, "Cue", ProjectNode.class::isInstance, InnerAction.LOOP_ALL));

  private static final Map<Property<?>, AnimatedProperty<?>> BY_PROPERTY = new HashMap<>();

  static {
    ALL.forEach(driver -> driver.properties.forEach(property -> BY_PROPERTY.put(property, driver)));
  }

  private final Channel<T> channel;
  private final String title;
  private final Predicate<Node> fits;
  private final Function<Node, T> stored;
  private final Function<T, List<Assignment<?>>> spread;
  private final List<Property<?>> properties;

  private AnimatedProperty(
      Channel<T> channel,
      String title,
      Predicate<Node> fits,
      Function<Node, T> stored,
      Function<T, List<Assignment<?>>> spread,
      T example) {
    this.channel = channel;
    this.title = title;
    this.fits = fits;
    this.stored = stored;
    this.spread = spread;
    properties = spread.apply(example).stream().<Property<?>>map(Assignment::property).toList();
  }

  private static <T> AnimatedProperty<T> direct(
      Channel<T> channel, String title, Property<T> property) {
    return new AnimatedProperty<>(
        channel,
        title,
        node -> node.table().has(property),
        node -> node.stored(property),
        value -> List.of(new Assignment<>(property, value)),
        Node.TYPE.table().defaultOf(property));
  }

  private static <T> AnimatedProperty<T> keysOnly(
      Channel<T> channel, String title, Predicate<Node> fits, T first) {
    return new AnimatedProperty<>(channel, title, fits, node -> first, value -> List.of(), first);
  }

  private static Vec2 angles(Node node) {
    float rotation = node.stored(Node.ROTATION);
    Vec2 skew = node.stored(Node.ROTATION_SKEW);
    return new Vec2(rotation + skew.x(), rotation + skew.y());
  }

  private static List<Assignment<?>> spreadAngles(Vec2 angles) {
    boolean plain = angles.x() == angles.y();
    return List.of(
        new Assignment<>(Node.ROTATION, plain ? angles.x() : 0f),
        new Assignment<>(Node.ROTATION_SKEW, plain ? Vec2.ZERO : angles));
  }

  private static List<Assignment<?>> spreadPicture(Picture picture) {
    List<Assignment<?>> parts = new ArrayList<>();
    picture.spread((part, value) -> parts.add(new Assignment<>(part, value)));
    return parts;
  }

  public static AnimatedProperty<?> of(Channel<?> channel) {
    return ALL.stream().filter(each -> each.channel == channel).findFirst().orElseThrow();
  }

  /** What animates a property of this node, if anything can. */
  public static Optional<AnimatedProperty<?>> driving(Node node, Property<?> property) {
    AnimatedProperty<?> driver = BY_PROPERTY.get(property);
    return driver != null && driver.fits(node) ? Optional.of(driver) : Optional.empty();
  }

  public Channel<T> channel() {
    return channel;
  }

  public String title() {
    return title;
  }

  public boolean fits(Node node) {
    return fits.test(node);
  }

  /** Sets a key with the value that the node has at that frame anyway. */
  public Timeline key(Timeline timeline, Node node, int frame) {
    // An event happens once, so a new one does not repeat the one before.
    T value = channel == Channel.EVENT ? stored(node) : valueAt(timeline, node, frame);
    return KeyEdits.put(timeline, node.id(), channel, frame, value);
  }

  T stored(Node node) {
    return stored.apply(node);
  }

  T valueAt(Timeline timeline, Node node, int frame) {
    return timeline
        .track(node.id(), channel)
        .map(track -> track.valueAt(frame))
        .orElseGet(() -> stored(node));
  }

  /** The properties as the track has them at a frame; none without a track. */
  List<Assignment<?>> keyedAt(Timeline timeline, Node node, int frame) {
    return timeline
        .track(node.id(), channel)
        .map(track -> spread.apply(track.valueAt(frame)))
        .orElse(List.of());
  }

  /** The properties as the node stores them now. */
  List<Assignment<?>> storedIn(Node node) {
    return properties.stream().<Assignment<?>>map(each -> Assignment.storedIn(node, each)).toList();
  }
}
