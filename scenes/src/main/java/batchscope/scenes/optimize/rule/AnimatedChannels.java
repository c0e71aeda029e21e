package batchscope.scenes.optimize.rule;

import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Track;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a scene's timeline does to each node. */
public final class AnimatedChannels {
  private final Map<Long, List<Track<?>>> byNode;

  public AnimatedChannels(Scene scene) {
    byNode =
        scene.get(Scene.TIMELINE).tracks().stream().collect(Collectors.groupingBy(Track::node));
  }

  public List<Track<?>> of(Node node) {
    return byNode.getOrDefault(node.id(), List.of());
  }

  boolean animate(Node node, Channel<?>... channels) {
    return of(node).stream().anyMatch(track -> List.of(channels).contains(track.channel()));
  }
}
