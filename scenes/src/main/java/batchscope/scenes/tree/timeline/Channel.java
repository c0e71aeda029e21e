package batchscope.scenes.tree.timeline;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something about a node that a timeline can animate. Most have the key of a node's property. */
public final class Channel<T> {
  private interface Mix<T> {
    T between(T from, T to, float share);
  }

  public static final Channel<Vec2> POSITION = pair("position");
  public static final Channel<Vec2> SCALE = pair("scale");

  /** As in Cocos Studio, this is the node's whole rotation: equal angles turn it without skew. */
  public static final Channel<Vec2> ROTATION_SKEW = pair("rotationSkew");

  public static final Channel<Vec2> ANCHOR = pair("anchor");
  public static final Channel<Color> COLOR =
      new Channel<>("color", ValueTypes.COLOR, Color.WHITE, Channel::mixColors);
  public static final Channel<Integer> OPACITY =
      new Channel<>("opacity", ValueTypes.LEVEL, 255, Channel::mixLevels);
  public static final Channel<Boolean> VISIBLE = stepped("visible", ValueTypes.FLAG, true);
  public static final Channel<Integer> LOCAL_Z = stepped("localZ", ValueTypes.WHOLE, 0);
  public static final Channel<Picture> PICTURE = stepped("picture", Picture.TYPE, Picture.NONE);
  public static final Channel<BlendFunc> BLEND =
      stepped("blend", ValueTypes.BLEND, BlendFunc.ALPHA_PREMULTIPLIED);

  /** Names that the game's code is told as they pass. They change nothing that is drawn. */
  public static final Channel<String> EVENT = stepped("event", ValueTypes.TEXT, "");

  public static final Channel<InnerAction> INNER_ACTION =
      stepped("innerAction", InnerAction.TYPE, InnerAction.LOOP_ALL);

  public static final List<Channel<?>> ALL =
      List.of(
          POSITION,
          SCALE,
          ROTATION_SKEW,
          ANCHOR,
          COLOR,
          OPACITY,
          VISIBLE,
          LOCAL_Z,
          PICTURE,
          BLEND,
          EVENT,
          INNER_ACTION);

  private final Property<List<Keyframe<T>>> keys;

  /** Null for a value that steps from key to key. */
  private final @Nullable Mix<T> mix;

  private Channel(String key, ValueType<T> type, T example, @Nullable Mix<T> mix) {
    keys =
        Property.of(
            key,
            ValueTypes.list(TimelineData.keyframes(type, example)),
            List.of(),
            "The key frames of the node's " + key + ".");
    this.mix = mix;
  }

  private static Channel<Vec2> pair(String key) {
    return new Channel<>(
        key,
        ValueTypes.VEC2,
        Vec2.ZERO,
        (from, to, share) -> new Vec2(mix(from.x(), to.x(), share), mix(from.y(), to.y(), share)));
  }

  private static <T> Channel<T> stepped(String key, ValueType<T> type, T example) {
    return new Channel<>(key, type, example, null);
  }

  private static float mix(float from, float to, float share) {
    return from + (to - from) * share;
  }

  /** An easing that overshoots wraps around, as the engine's bytes do. */
  public static int mixLevels(int from, int to, float share) {
    return (int) mix(from, to, share) & 0xff;
  }

  /** The result is opaque. */
  public static Color mixColors(Color from, Color to, float share) {
    return new Color(
        mixLevels(from.red(), to.red(), share),
        mixLevels(from.green(), to.green(), share),
        mixLevels(from.blue(), to.blue(), share),
        255);
  }

  /** Its key in a {@code .scene.json}. */
  public String key() {
    return keys.key();
  }

  /** Whether there are values between two keys. */
  public boolean tweens() {
    return mix != null;
  }

  /** The field that holds this channel's key frames in a file. */
  Property<List<Keyframe<T>>> field() {
    return keys;
  }

  /** The engine drops the easing of opacity keys as it loads them, so every fade is linear. */
  T between(Keyframe<T> from, Keyframe<T> to, float time) {
    if (mix == null) {
      return from.value();
    }
    return mix.between(from.value(), to.value(), this == OPACITY ? time : from.easing().at(time));
  }

  @Override
  public String toString() {
    return key();
  }
}
