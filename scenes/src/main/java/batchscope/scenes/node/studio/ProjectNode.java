package batchscope.scenes.node.studio;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.node.widget.NestedScene;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.SelfAnimating;
import batchscope.scenes.tree.SheetOrder;
import batchscope.scenes.tree.SheetUser;
import batchscope.scenes.tree.TimelinePlayback;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Another Studio scene, shown as an inner part: it is drawn and counted, but edited by itself. */
public final class ProjectNode extends Node implements NestedScene, SelfAnimating, SheetUser {
  public static final Property<String> FILE =
      Property.of("file", ValueTypes.file(AssetKind.SCENE), "", "The nested scene.");
  public static final Property<Float> SPEED =
      Property.of("speed", ValueTypes.NUMBER, 1f, "Replaces the speed of the nested timeline.");

  public static final NodeType TYPE =
      new NodeType("ProjectNode", ProjectNode::new, Widget.CASCADING.with(FILE, SPEED));

  private static final NestedSceneReader READER =
      ServiceLoader.load(NestedSceneReader.class, ProjectNode.class.getClassLoader())
          .findFirst()
          .orElseThrow();

  /** What the outer timeline last told this node, how long ago, and for how many frames. */
  private record Cue(InnerAction action, float seconds, long longest) {}

  private final TimelinePlayback playback = new TimelinePlayback();
  private NestedSceneReader.@Nullable Template source;
  private NestedSceneReader.@Nullable Instance nested;
  private @Nullable Cue cue;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  public float seconds() {
    return timeline().tracks().isEmpty() ? 0 : clock().secondsAt(timeline().duration());
  }

  @Override
  public DoubleStream keyTimes() {
    return timeline().keyFrames().mapToDouble(clock()::secondsAt);
  }

  private Timeline clock() {
    return new Timeline(0, get(SPEED), List.of(), List.of());
  }

  @Override
  protected void play(Timeline timeline, Track<?> track, int start, int frame) {
    super.play(timeline, track, start, frame);
    Optional<Track<InnerAction>> actions = track.of(Channel.INNER_ACTION);
    if (actions.isPresent()) {
      Keyframe<InnerAction> key = actions.get().keyAt(frame);
      // The engine starts the key in force as a run begins, and the first key again on its frame.
      // It
      // cuts an animation to as many frames as the outer timeline has left, whatever their speeds.
      int since = frame - (frame < key.frame() ? start : Math.max(start, key.frame()));
      cue =
          new Cue(key.value(), timeline.secondsAt(since), (long) timeline.duration() - key.frame());
      invalidate();
    }
  }

  @Override
  protected void stopPlaying() {
    super.stopPlaying();
    cue = null;
    invalidate();
  }

  @Override
  public Optional<Node> root(Assets assets) {
    load(assets, ProblemReporter.SILENT);
    return Optional.ofNullable(nested).map(NestedSceneReader.Instance::root);
  }

  @Override
  public boolean choosesSheets(Property<?> property) {
    return property == FILE;
  }

  @Override
  public void loadSheets(SheetOrder order) {
    load(order.assets(), ProblemReporter.SILENT);
    if (source != null && nested != null) {
      source.listedSheets().forEach(order::addSheet);
      order.addFile(nested.root(), nested.timeline());
    }
  }

  private void load(Assets assets, ProblemReporter reporter) {
    NestedSceneReader.Template current =
        get(FILE).isEmpty() ? null : READER.load(get(FILE), assets, reporter);
    if (!Objects.equals(current, source)) {
      source = current;
      playback.stop();
      nested = current == null ? null : current.instances().get();
    }
  }

  @Override
  protected void build(BuildContext out) {
    load(out.assets(), out);
    if (nested != null) {
      Node root = nested.root();
      // In the engine this node is the nested root, whose own place and look it overwrites.
      Stream.of(NAME, POSITION, ROTATION, ROTATION_SKEW, SCALE, COLOR, OPACITY, VISIBLE, LOCAL_Z)
          .forEach(property -> reset(root, property));
      root.set(ANCHOR, Vec2.ZERO);
      if (root.table().has(SIZE)) {
        root.set(SIZE, Optional.of(out.naturalSize(nested.size())));
      }
      pose(nested, out);
      out.part(root);
    }
  }

  @Override
  protected void diagnose(ProblemReporter reporter) {
    Scene scene = scene();
    if (scene == null || nestedFile() == null) {
      return;
    }
    scene.get(Scene.TIMELINE).track(id(), Channel.INNER_ACTION).stream()
        .flatMap(cues -> cues.keys().stream())
        .map(Keyframe::value)
        .filter(action -> action.mode() != InnerAction.Mode.STILL)
        .map(InnerAction::animation)
        .filter(clip -> !clip.isEmpty() && timeline().animation(clip).isEmpty())
        .distinct()
        .forEach(
            clip ->
                reporter.report(
                    Severity.WARNING,
                    "unknown-clip",
                    "A cue plays the clip \"%s\", which %s does not have, so the scene stands still. If the clip was renamed, choose it again in the cue."
                        .formatted(clip, get(FILE))));
  }

  /** The nested scene's timeline. */
  public Timeline timeline() {
    content();
    return nested == null ? Timeline.NONE : nested.timeline();
  }

  /** The file that is shown, or null if there is none that can be read. */
  public @Nullable AssetFile nestedFile() {
    content();
    return source == null ? null : source.file();
  }

  private static <T> void reset(Node node, Property<T> property) {
    node.set(property, Node.TYPE.table().defaultOf(property));
  }

  private void pose(NestedSceneReader.Instance content, BuildContext out) {
    Timeline timeline = content.timeline();
    if (timeline.tracks().isEmpty()) {
      return;
    }
    Float time = out.view().time();
    if (time == null || (cue == null && out.view().playsFrom() != null)) {
      playback.stop();
      playback.show(timeline, 0, 0, content.nodes());
      return;
    }
    Cue playing = cue == null ? new Cue(InnerAction.LOOP_ALL, time, timeline.duration()) : cue;
    long played = Timeline.framesIn(playing.seconds, get(SPEED));
    int start = playing.action.frameOf(timeline, 0, playing.longest);
    playback.show(
        timeline,
        start,
        playing.action.frameOf(timeline, played, playing.longest),
        content.nodes());
  }
}
