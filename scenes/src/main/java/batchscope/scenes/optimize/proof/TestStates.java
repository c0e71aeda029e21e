package batchscope.scenes.optimize.proof;

import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Chooses the poses that between them show all that a scene can show. */
public final class TestStates {
  /** A timeline is looked at where it is cut into this many equal parts, and at both ends. */
  private static final int PARTS = 3;

  /** For particles and shaders, which have no end. */
  private static final List<Float> FREE_RUNNING_SECONDS = List.of(0.4f, 1.7f);

  private TestStates() {}

  /** For a scene and those nested in it. The poses that reveal come last. */
  public static List<TestState> of(Collection<Scene> documents) {
    List<Node> nodes = documents.stream().flatMap(scene -> scene.root().subtree()).toList();
    Set<Float> times = new TreeSet<>();
    Set<Float> switches = new TreeSet<>();
    boolean hides = nodes.stream().anyMatch(TestStates::hides);
    if (nodes.stream().anyMatch(TestStates::runsFreely)) {
      times.addAll(FREE_RUNNING_SECONDS);
    }
    for (Scene scene : documents) {
      Timeline timeline = scene.get(Scene.TIMELINE);
      for (int part = 0; part <= PARTS && !timeline.tracks().isEmpty(); part++) {
        times.add(timeline.secondsAt((int) ((long) timeline.duration() * part / PARTS)));
      }
      addSwitches(timeline, switches);
      hides |= timeline.tracks().stream().anyMatch(track -> track.channel() == Channel.VISIBLE);
    }
    if (hides) {
      switches.addAll(times);
    }
    List<TestState> poses = new ArrayList<>(List.of(TestState.STORED));
    times.forEach(time -> poses.add(new TestState(time, false, 0)));
    switches.forEach(time -> poses.add(new TestState(time, true, 0)));
    poses.addAll(states(nodes));
    // A short fade falls between the times above, and blends that agree when opaque part in it.
    if (documents.stream()
        .anyMatch(scene -> !TestState.fadedBy(scene.get(Scene.TIMELINE)).isEmpty())) {
      poses.add(new TestState(null, true, 0, true));
    }
    return poses;
  }

  /** The stored pose, revealed, with the widgets in each of their states. */
  public static List<TestState> states(List<Node> nodes) {
    int most = nodes.stream().mapToInt(node -> TestState.picturesOf(node).size()).max().orElse(0);
    return IntStream.range(0, Math.max(1, most))
        .mapToObj(state -> new TestState(null, true, state))
        .toList();
  }

  /** The first time that each picture and each blend of the timeline shows. */
  private static void addSwitches(Timeline timeline, Set<Float> times) {
    Set<Object> seen = new HashSet<>();
    for (Track<?> track : timeline.tracks()) {
      if (track.channel() == Channel.PICTURE || track.channel() == Channel.BLEND) {
        for (Keyframe<?> key : track.keys()) {
          if (seen.add(key.value())) {
            times.add(timeline.secondsAt(Math.max(0, key.frame())));
          }
        }
      }
    }
  }

  private static boolean hides(Node node) {
    return !node.stored(Node.VISIBLE) || node.stored(Panel.CLIPS);
  }

  private static boolean runsFreely(Node node) {
    return node instanceof ParticleSystem
        || node instanceof Armature
        || !node.stored(MaterialProperties.PROGRAM).isEmpty();
  }
}
