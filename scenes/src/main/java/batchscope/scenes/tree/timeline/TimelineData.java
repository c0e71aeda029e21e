package batchscope.scenes.tree.timeline;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.timeline.Easing.Curve;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a timeline is spelled in a {@code .scene.json}. */
final class TimelineData {
  private static final Property<Integer> FRAME =
      Property.of("frame", ValueTypes.WHOLE, 0, "The frame's number, from 0.").required();
  private static final Property<Boolean> TWEEN =
      Property.of(
          "tween", ValueTypes.FLAG, true, "False holds the value until the next key frame.");
  private static final Property<Curve> EASING =
      Property.of(
          "easing", ValueTypes.choice(Curve.class), Curve.LINEAR, "The way to the next value.");
  private static final Property<List<Vec2>> POINTS =
      Property.of(
          "points", ValueTypes.list(ValueTypes.VEC2), List.of(), "A CUSTOM curve's four points.");

  private static final Property<String> NAME =
      Property.of("name", ValueTypes.TEXT, "", "What the game's code calls it.").required();
  private static final Property<Integer> START =
      Property.of("start", ValueTypes.WHOLE, 0, "Its first frame.").required();
  private static final Property<Integer> END =
      Property.of("end", ValueTypes.WHOLE, 0, "Its last frame.").required();
  private static final PropertyTable ANIMATION = PropertyTable.of(NAME, START, END);

  private static final Property<Integer> NODE =
      Property.of("node", ValueTypes.COUNT, 0, "The ID of the node that is animated.").required();

  private static final Property<Integer> DURATION =
      Property.of("duration", ValueTypes.COUNT, 0, "The number of the last frame.");
  private static final Property<Float> SPEED =
      Property.of("speed", ValueTypes.LENGTH, 1f, "1 plays 60 frames a second.");
  private static final Property<List<AnimationClip>> ANIMATIONS =
      Property.of(
          "animations", ValueTypes.list(animations()), List.of(), "Named ranges of frames.");

  private TimelineData() {}

  static <T> ValueType<Keyframe<T>> keyframes(ValueType<T> type, T example) {
    Property<T> value = Property.of("value", type, example, "The value at that frame.").required();
    PropertyTable fields = PropertyTable.of(FRAME, value, TWEEN, EASING, POINTS);
    return ValueTypes.struct(fields)
        .as(
            key ->
                new Keyframe<>(
                    key.get(FRAME),
                    key.get(value),
                    key.get(TWEEN),
                    new Easing(key.get(EASING), key.get(POINTS))),
            key ->
                Struct.of(fields)
                    .with(FRAME, key.frame())
                    .with(value, key.value())
                    .with(TWEEN, key.tween())
                    .with(EASING, key.easing().curve())
                    .with(POINTS, key.easing().points()));
  }

  private static ValueType<AnimationClip> animations() {
    return ValueTypes.struct(ANIMATION)
        .as(
            range -> new AnimationClip(range.get(NAME), range.get(START), range.get(END)),
            range ->
                Struct.of(ANIMATION)
                    .with(NAME, range.name())
                    .with(START, range.start())
                    .with(END, range.end()));
  }

  static ValueType<Timeline> timelines() {
    PropertyTable ofNode =
        PropertyTable.of(NODE)
            .with(Channel.ALL.stream().map(Channel::field).toArray(Property<?>[]::new));
    Property<List<Struct>> tracks =
        Property.of(
            "tracks",
            ValueTypes.list(ValueTypes.struct(ofNode)),
            List.of(),
            "Key frames, by node.");
    PropertyTable fields = PropertyTable.of(DURATION, SPEED, ANIMATIONS, tracks);
    return ValueTypes.struct(fields)
        .as(
            data ->
                new Timeline(
                    data.get(DURATION),
                    data.get(SPEED),
                    data.get(ANIMATIONS),
                    split(data.get(tracks))),
            timeline ->
                Struct.of(fields)
                    .with(DURATION, timeline.duration())
                    .with(SPEED, timeline.speed())
                    .with(ANIMATIONS, timeline.animations())
                    .with(tracks, groupByNode(timeline.tracks(), ofNode)));
  }

  private static List<Track<?>> split(List<Struct> nodes) {
    List<Track<?>> tracks = new ArrayList<>();
    for (Struct node : nodes) {
      Channel.ALL.forEach(channel -> addTrack(node, channel, tracks));
    }
    return tracks;
  }

  private static <T> void addTrack(Struct node, Channel<T> channel, List<Track<?>> tracks) {
    List<Keyframe<T>> keys = node.get(channel.field());
    if (!keys.isEmpty()) {
      tracks.add(new Track<>(node.get(NODE), channel, keys));
    }
  }

  private static List<Struct> groupByNode(List<Track<?>> tracks, PropertyTable ofNode) {
    Map<Long, Struct> nodes = new LinkedHashMap<>();
    for (Track<?> track : tracks) {
      Struct empty = Struct.of(ofNode).with(NODE, (int) track.node());
      nodes.put(track.node(), withTrack(nodes.getOrDefault(track.node(), empty), track));
    }
    return List.copyOf(nodes.values());
  }

  private static <T> Struct withTrack(Struct node, Track<T> track) {
    return node.with(track.channel().field(), track.keys());
  }
}
