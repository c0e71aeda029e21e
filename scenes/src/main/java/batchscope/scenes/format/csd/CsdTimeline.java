package batchscope.scenes.format.csd;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.InnerAction.Mode;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads {@code <Animation>} and {@code <AnimationList>}. */
final class CsdTimeline {
  /** A channel, and how to read its value from a key frame's element. */
  private record Spelling<T>(Channel<T> channel, CsdAttribute.Reader<T> value) {}

  static final String WHOLE_TIMELINE = "-- ALL --";
  private static final CsdAttribute.Reader<Vec2> XY =
      CsdAttributes.numbers("X", "Y", Vec2.ZERO).reader();

  /** How each timeline {@code Property} is read. */
  private static final Map<String, Spelling<?>> SPELLINGS =
      Map.ofEntries(
          spelling("Position", Channel.POSITION, XY),
          spelling("Scale", Channel.SCALE, XY),
          spelling("RotationSkew", Channel.ROTATION_SKEW, XY),
          spelling("AnchorPoint", Channel.ANCHOR, XY),
          spelling("CColor", Channel.COLOR, CsdAttributes.color("Color", Color.BLACK).reader()),
          spelling("Alpha", Channel.OPACITY, CsdAttributes.clamped("Value", 0, 255).reader()),
          spelling("VisibleForFrame", Channel.VISIBLE, CsdAttributes.flag("Value", true).reader()),
          spelling("ZOrder", Channel.LOCAL_Z, CsdAttributes.whole("Value", 0).reader()),
          spelling("FileData", Channel.PICTURE, CsdAttributes.picture("TextureFile").reader()),
          spelling("BlendFunc", Channel.BLEND, CsdAttributes::readBlend),
          spelling("FrameEvent", Channel.EVENT, CsdAttributes.text("Value", "").reader()),
          spelling("ActionValue", Channel.INNER_ACTION, CsdTimeline::innerAction));

  /** Studio 2.0 gives a {@code FrameType}, mostly the property's name and "Frame". */
  private static final Map<String, String> OLD_NAMES =
      Map.of(
          "VisibleFrame", "VisibleForFrame",
          "ColorFrame", "CColor",
          "TextureFrame", "FileData",
          "EventFrame", "FrameEvent",
          "InnerActionFrame", "ActionValue");

  /** Studio 2.0 keeps the opacity in its colour frames. */
  private static final Spelling<Integer> OLD_OPACITY =
      new Spelling<>(Channel.OPACITY, CsdAttributes.clamped("Alpha", 255, 255).reader());

  private final Timeline timeline;

  /** Adds the names of properties that it does not know to {@code ignored}. */
  CsdTimeline(XmlElement content, Map<Integer, Node> byActionTag, Set<String> ignored)
      throws BadFileException {
    XmlElement animation = content.child("Animation");
    List<Track<?>> tracks = new ArrayList<>();

    for (XmlElement track : animation == null ? List.<XmlElement>of() : animation.children()) {
      boolean old = !track.has("Property");
      String property = propertyOf(track);
      Spelling<?> spelling = SPELLINGS.get(property);
      Node node = byActionTag.get(track.integer("ActionTag", 0));
      if (spelling == null) {
        ignored.add("the timeline property \"" + property + "\"");
      } else if (node != null && !track.children().isEmpty()) {
        tracks.add(read(track, node, spelling));
        if (old && spelling.channel == Channel.COLOR) {
          tracks.add(read(track, node, OLD_OPACITY));
        }
      }
    }
    int duration = animation == null ? 0 : Math.max(0, animation.integer("Duration", 0));
    float speed = animation == null ? 1 : Math.max(0, animation.number("Speed", 1));
    timeline = new Timeline(duration, speed, animations(content), tracks);
  }

  /** What a {@code <Timeline>} animates, by the name that Studio has used since 2.1. */
  static String propertyOf(XmlElement track) {
    String frameType = track.string("FrameType", "");
    return track.string(
        "Property", OLD_NAMES.getOrDefault(frameType, frameType.replace("Frame", "")));
  }

  Timeline timeline() {
    return timeline;
  }

  private static <T> Map.Entry<String, Spelling<?>> spelling(
      String property, Channel<T> channel, CsdAttribute.Reader<T> value) {
    return Map.entry(property, new Spelling<>(channel, value));
  }

  private static <T> Track<T> read(XmlElement track, Node node, Spelling<T> spelling)
      throws BadFileException {
    List<Keyframe<T>> keys = new ArrayList<>();
    for (XmlElement key : track.children()) {
      boolean tween = CsdAttributes.flag("Tween", true).read(key);
      keys.add(
          new Keyframe<>(
              key.integer("FrameIndex", 0), spelling.value.read(key), tween, easing(key)));
    }
    return new Track<>(node.id(), spelling.channel, keys);
  }

  private static Easing easing(XmlElement key) throws BadFileException {
    XmlElement data = key.child("EasingData");
    if (data == null) {
      return Easing.LINEAR;
    }
    List<Vec2> points = new ArrayList<>();
    for (XmlElement list : data.children("Points")) {
      for (XmlElement point : list.children()) {
        points.add(XY.read(point));
      }
    }
    return new Easing(Easing.Curve.ofStudioType(data.integer("Type", -1)), points);
  }

  private static InnerAction innerAction(XmlElement key) throws BadFileException {
    Mode mode =
        CsdAttributes.choice(
                "InnerActionType",
                Mode.LOOP,
                List.of(Mode.values()),
                "LoopAction",
                "NoLoopAction",
                "SingleFrame")
            .read(key);
    String name = key.string("CurrentAniamtionName", ""); // Studio's spelling.
    return new InnerAction(
        mode, name.equals(WHOLE_TIMELINE) ? "" : name, key.integer("SingleFrameIndex", 0));
  }

  private static List<AnimationClip> animations(XmlElement content) throws BadFileException {
    List<AnimationClip> animations = new ArrayList<>();
    for (XmlElement list : content.children("AnimationList")) {
      for (XmlElement info : list.children()) {
        animations.add(
            new AnimationClip(
                info.string("Name", ""),
                info.integer("StartIndex", 0),
                info.integer("EndIndex", 0)));
      }
    }
    return animations;
  }
}
