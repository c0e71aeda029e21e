package batchscope.app.animate;

import batchscope.scenes.edit.timeline.AnimatedProperty;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the dope sheet.
 *
 * @param channel null for a node's own row, which sums up its tracks
 */
record DopeSheetRow(Node node, @Nullable Channel<?> channel) {
  /** In the tree's order: each node that is animated or selected, and then its tracks. */
  static List<DopeSheetRow> of(
      Scene scene, Set<Long> selected, Set<Long> folded, boolean onlySelected) {
    Map<Long, List<Track<?>>> tracks =
        scene.stored(Scene.TIMELINE).tracks().stream().collect(Collectors.groupingBy(Track::node));
    List<DopeSheetRow> rows = new ArrayList<>();
    for (Node node : scene.root().subtree().toList()) {
      List<Track<?>> own = tracks.getOrDefault(node.id(), List.of());
      if (selected.contains(node.id()) || (!own.isEmpty() && !onlySelected)) {
        rows.add(new DopeSheetRow(node, null));
        if (!folded.contains(node.id())) {
          own.forEach(track -> rows.add(new DopeSheetRow(node, track.channel())));
        }
      }
    }
    return rows;
  }

  String title() {
    if (channel != null) {
      return AnimatedProperty.of(channel).title();
    }
    return node.name().isEmpty() ? node.type().name() : node.name();
  }

  List<Track<?>> tracks(Timeline timeline) {
    List<Track<?>> tracks = new ArrayList<>();
    for (Channel<?> each : channel == null ? Channel.ALL : List.<Channel<?>>of(channel)) {
      timeline.track(node.id(), each).ifPresent(tracks::add);
    }
    return tracks;
  }

  Stream<KeyRef> keysBetween(Timeline timeline, double first, double last) {
    return tracks(timeline).stream()
        .flatMap(
            track ->
                track.keys().stream()
                    .filter(key -> key.frame() >= first && key.frame() <= last)
                    .map(key -> KeyRef.of(track, key)));
  }

  /** The keys of the one frame that is nearest, if that is within {@code reach} frames. */
  Set<KeyRef> keysNear(Timeline timeline, double frame, double reach) {
    return keysBetween(timeline, frame - reach, frame + reach)
        .min(Comparator.comparingDouble(key -> Math.abs(key.frame() - frame)))
        .map(key -> keysBetween(timeline, key.frame(), key.frame()).collect(Collectors.toSet()))
        .orElse(Set.of());
  }
}
