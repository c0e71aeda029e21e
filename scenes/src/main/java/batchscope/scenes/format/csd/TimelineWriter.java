package batchscope.scenes.format.csd;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Patches {@code <Animation>} and {@code <AnimationList>}. A track that is unchanged stays. */
final class TimelineWriter {
  /** A channel's {@code Property}, the element of its key frames, and how they hold a value. */
  private record Spelling<T>(Channel<T> channel, String property, String frame, Value<T> value) {}

  private interface Value<T> {
    void write(T value, Node node, XmlTag key);
  }

  private static final List<Spelling<?>> SPELLINGS =
      List.of(
          pair(Channel.POSITION, "Position", "PointFrame"),
          pair(Channel.SCALE, "Scale", "ScaleFrame"),
          pair(Channel.ROTATION_SKEW, "RotationSkew", "ScaleFrame"),
          pair(Channel.ANCHOR, "AnchorPoint", "ScaleFrame"),
          new Spelling<>(
              Channel.COLOR, "CColor", "ColorFrame", in(CsdAttributes.color("Color", Color.BLACK))),
          plain(Channel.OPACITY, "Alpha", "IntFrame", String::valueOf),
          plain(Channel.VISIBLE, "VisibleForFrame", "BoolFrame", CsdAttributes::spell),
          plain(Channel.LOCAL_Z, "ZOrder", "IntFrame", String::valueOf),
          new Spelling<>(
              Channel.PICTURE,
              "FileData",
              "TextureFrame",
              (picture, node, key) ->
                  in(CsdAttributes.picture("TextureFile"))
                      .write(NodeBindings.withAtlas(picture, node), node, key)),
          new Spelling<>(
              Channel.BLEND,
              "BlendFunc",
              "BlendFuncFrame",
              (blend, node, key) ->
                  key.set("Src", "" + blend.source().glValue())
                      .set("Dst", "" + blend.destination().glValue())),
          plain(Channel.EVENT, "FrameEvent", "EventFrame", text -> text),
          new Spelling<>(
              Channel.INNER_ACTION,
              "ActionValue",
              "InnerActionFrame",
              (action, node, key) -> writeAction(action, key)));

  private static final Set<String> KEY_ATTRIBUTES =
      Set.of(
          "FrameIndex",
          "Tween",
          "X",
          "Y",
          "Value",
          "Alpha",
          "Src",
          "Dst",
          "InnerActionType",
          "CurrentAniamtionName",
          "SingleFrameIndex");

  private static final String CLIP_LIST = "AnimationList";
  private static final String ACTIVE_CLIP = "ActivedAnimationName";
  private static final String ACTION_TAG = "ActionTag";

  private final Csd source;
  private final XmlText text;
  private final Scene scene;
  private final ToIntFunction<Node> freshActionTag;
  private final XmlTag content;

  TimelineWriter(Csd source, XmlText text, Scene scene, ToIntFunction<Node> freshActionTag) {
    this.source = source;
    this.text = text;
    this.scene = scene;
    this.freshActionTag = freshActionTag;
    content = text.tagOf(source.content());
  }

  /**
   * @param survivors for each node of the source that is still there, what it has become
   */
  void patch(Map<Node, Node> survivors) throws BadFileException {
    Map<Integer, Node> owners = ownersIn(source);
    Map<Node, List<XmlElement>> elements = new HashMap<>();
    for (XmlElement track : tracksIn(source)) {
      Node owner = owners.get(track.integer(ACTION_TAG, 0));
      if (survivors.containsKey(owner)) {
        elements.computeIfAbsent(survivors.get(owner), node -> new ArrayList<>()).add(track);
      } else if (owner != null) {
        animation().remove(text.tagOf(track));
      }
    }
    Map<Node, Node> originals = new HashMap<>();
    survivors.forEach((original, node) -> originals.put(node, original));
    Map<Long, List<Track<?>>> oldTracks = tracksByNode(source.scene());
    Map<Long, List<Track<?>>> newTracks = tracksByNode(scene);
    for (Node node : scene.root().subtree().toList()) {
      Node original = originals.get(node);
      if (original != null
          && areSpelledAlike(oldTracks.get(original.id()), newTracks.get(node.id()))) {
        continue;
      }
      Map<String, XmlTag> before = original == null ? Map.of() : tags(original, oldTracks);
      Map<String, XmlTag> after = tags(node, newTracks);
      if (!before.toString().equals(after.toString())) {
        int own = original == null ? 0 : source.elementOf(original).integer(ACTION_TAG, 0);
        int tag =
            own != 0 && Objects.equals(owners.get(own), original)
                ? own
                : freshActionTag.applyAsInt(node);
        patchTracks(elements.getOrDefault(node, List.of()), before, after, tag);
      }
    }
    content.patch(header(source.scene()), header(scene));
    patchClips(clips(source.scene()), clips(scene));
    followActiveClip(source.scene().get(Scene.TIMELINE), scene.get(Scene.TIMELINE));
  }

  /**
   * A quick test, which spares most nodes the spelling. That of a picture depends on its node too.
   */
  private static boolean areSpelledAlike(
      @Nullable List<Track<?>> before, @Nullable List<Track<?>> after) {
    return Objects.equals(before, after)
        && (after == null || after.stream().noneMatch(track -> track.channel() == Channel.PICTURE));
  }

  /** Studio notes the clip that it last showed. If that has gone, a new name is taken for it. */
  private void followActiveClip(Timeline before, Timeline after) {
    XmlElement animation = source.content().child("Animation");
    String name = animation == null ? "" : animation.string(ACTIVE_CLIP, "");
    AnimationClip old = before.animation(name).orElse(null);
    if (old == null || after.animation(name).isPresent()) {
      return;
    }
    after.animations().stream()
        .filter(clip -> before.animation(clip.name()).isEmpty())
        .min(Comparator.comparingLong(clip -> Math.abs((long) clip.start() - old.start())))
        .ifPresentOrElse(
            clip -> animation().set(ACTIVE_CLIP, clip.name()),
            () -> animation().removeAttribute(ACTIVE_CLIP));
  }

  private void patchClips(List<XmlTag> before, List<XmlTag> after) {
    if (before.toString().equals(after.toString())) {
      return;
    }
    List<XmlTag> lists = content.children(CLIP_LIST);
    List<XmlTag> own = lists.stream().flatMap(each -> each.children().stream()).toList();
    XmlTag list = content.childAfter("Animation", CLIP_LIST);
    lists.stream().skip(1).forEach(content::remove);
    list.setChildren(own);
    ListPatch.apply(list, own, before, after);
    if (list.isHollow()) {
      content.remove(list);
    }
  }

  private XmlTag animation() {
    return content.childAfter("", "Animation");
  }

  private void patchTracks(
      List<XmlElement> elements, Map<String, XmlTag> before, Map<String, XmlTag> after, int tag)
      throws BadFileException {
    for (Spelling<?> spelling : SPELLINGS) {
      XmlTag old = before.get(spelling.property);
      XmlTag wanted = after.get(spelling.property);
      if (String.valueOf(old).equals(String.valueOf(wanted))) {
        continue;
      }
      List<XmlElement> own =
          elements.stream()
              .filter(track -> CsdTimeline.propertyOf(track).equals(spelling.property))
              .toList();
      if (old != null && wanted != null && own.size() == 1 && hasOnly(spelling.frame, own.get(0))) {
        ListPatch.apply(
            text.tagOf(own.get(0)), keysByFrame(own.get(0)), old.children(), wanted.children());
        continue;
      }
      own.forEach(track -> animation().remove(text.tagOf(track)));
      if (wanted != null) {
        animation().add(wanted.set(ACTION_TAG, "" + tag).set("Property", spelling.property));
      }
    }
  }

  private static boolean hasOnly(String frame, XmlElement track) {
    return track.children(frame).size() == track.children().size();
  }

  /** A track's keys in the order in which it is read. */
  private List<XmlTag> keysByFrame(XmlElement track) throws BadFileException {
    Map<Integer, List<XmlTag>> keys = new TreeMap<>();
    for (XmlElement key : track.children()) {
      keys.computeIfAbsent(key.integer("FrameIndex", 0), frame -> new ArrayList<>())
          .add(text.tagOf(key));
    }
    return keys.values().stream().flatMap(List::stream).toList();
  }

  /** All of a timeline but its tracks and clips. */
  private static XmlTag header(Scene scene) {
    Timeline timeline = scene.get(Scene.TIMELINE);
    XmlTag content = new XmlTag("Content");
    content
        .add(new XmlTag("Animation"))
        .set("Duration", "" + timeline.duration())
        .set("Speed", NodeMarkup.number(timeline.speed()));
    return content;
  }

  private static List<XmlTag> clips(Scene scene) {
    return scene.get(Scene.TIMELINE).animations().stream()
        .map(
            clip ->
                new XmlTag("AnimationInfo")
                    .set("Name", clip.name())
                    .set("StartIndex", "" + clip.start())
                    .set("EndIndex", "" + clip.end()))
        .toList();
  }

  private static List<XmlElement> tracksIn(Csd csd) {
    XmlElement animation = csd.content().child("Animation");
    return animation == null ? List.of() : animation.children();
  }

  /** The node for each ActionTag. If several share a tag, the last has the timelines. */
  private static Map<Integer, Node> ownersIn(Csd csd) throws BadFileException {
    Map<Integer, Node> owners = new HashMap<>();
    for (Node node : csd.scene().root().subtree().toList()) {
      owners.put(csd.elementOf(node).integer(ACTION_TAG, 0), node);
    }
    return owners;
  }

  /** All ActionTags in a file, including those of timelines that have lost their node. */
  static Set<Integer> actionTagsIn(Csd csd) throws BadFileException {
    Set<Integer> tags = new HashSet<>(ownersIn(csd).keySet());
    for (XmlElement track : tracksIn(csd)) {
      tags.add(track.integer(ACTION_TAG, 0));
    }
    return tags;
  }

  /** Words for the timelines that a scene has no track for. */
  static List<String> unread(Csd csd) throws BadFileException {
    Map<Integer, Node> owners = ownersIn(csd);
    List<String> unread = new ArrayList<>();
    for (XmlElement track : tracksIn(csd)) {
      String property = CsdTimeline.propertyOf(track);
      if (SPELLINGS.stream().noneMatch(spelling -> spelling.property.equals(property))) {
        unread.add("timelines of the property \"" + property + "\"");
      } else if (!owners.containsKey(track.integer(ACTION_TAG, 0))) {
        unread.add("timelines that belong to no node");
      }
      track.children().stream()
          .flatMap(key -> key.attributes().keySet().stream())
          .filter(name -> !KEY_ATTRIBUTES.contains(name))
          .forEach(name -> unread.add("the " + name + " of key frames"));
    }
    return unread;
  }

  static Map<Long, List<Track<?>>> tracksByNode(Scene scene) {
    return scene.get(Scene.TIMELINE).tracks().stream().collect(Collectors.groupingBy(Track::node));
  }

  /** A node's tracks as text, which is equal for tracks that a file would hold alike. */
  static String spell(Node node, Map<Long, List<Track<?>>> tracks) {
    return tags(node, tracks).toString();
  }

  private static Map<String, XmlTag> tags(Node node, Map<Long, List<Track<?>>> tracks) {
    Map<String, XmlTag> tags = new TreeMap<>();
    for (Track<?> track : tracks.getOrDefault(node.id(), List.of())) {
      SPELLINGS.forEach(spelling -> addTag(node, track, spelling, tags));
    }
    return tags;
  }

  private static <T> void addTag(
      Node node, Track<?> any, Spelling<T> spelling, Map<String, XmlTag> tags) {
    for (Keyframe<T> key : any.of(spelling.channel).map(Track::keys).orElse(List.of())) {
      XmlTag frame = new XmlTag(spelling.frame).set("FrameIndex", "" + key.frame());
      if (!key.tween()) {
        frame.set("Tween", "False");
      }
      if (key.tween() || !key.easing().equals(Easing.LINEAR)) {
        frame.add(easing(key.easing()));
      }
      spelling.value.write(key.value(), node, frame);
      tags.computeIfAbsent(spelling.property, property -> new XmlTag("Timeline")).add(frame);
    }
  }

  private static XmlTag easing(Easing easing) {
    XmlTag data = new XmlTag("EasingData").set("Type", "" + easing.curve().studioType());
    easing
        .points()
        .forEach(at -> writePair(at, data.childAfter("", "Points").add(new XmlTag("PointF"))));
    return data;
  }

  private static Spelling<Vec2> pair(Channel<Vec2> channel, String property, String frame) {
    return new Spelling<>(channel, property, frame, (value, node, key) -> writePair(value, key));
  }

  private static void writePair(Vec2 value, XmlTag tag) {
    tag.set("X", NodeMarkup.number(value.x())).set("Y", NodeMarkup.number(value.y()));
  }

  private static <T> Spelling<T> plain(
      Channel<T> channel, String property, String frame, Function<T, String> spelling) {
    return new Spelling<>(
        channel, property, frame, (value, node, key) -> key.set("Value", spelling.apply(value)));
  }

  private static <T> Value<T> in(CsdAttribute<T> slot) {
    return (value, node, key) -> {
      NodeMarkup markup = new NodeMarkup();
      slot.write(value, markup);
      markup.elements().forEach((name, attributes) -> key.add(new XmlTag(name).setAll(attributes)));
    };
  }

  private static void writeAction(InnerAction action, XmlTag key) {
    String mode =
        switch (action.mode()) {
          case LOOP -> "LoopAction";
          case ONCE -> "NoLoopAction";
          case STILL -> "SingleFrame";
        };
    String name = action.animation().isEmpty() ? CsdTimeline.WHOLE_TIMELINE : action.animation();
    key.set("InnerActionType", mode)
        .set("CurrentAniamtionName", name) // Studio's spelling.
        .set("SingleFrameIndex", "" + action.frame());
  }
}
