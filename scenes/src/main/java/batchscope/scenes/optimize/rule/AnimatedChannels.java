package batchscope.scenes.optimize.rule;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

  /** The values of a node's key frames in one channel. */
  public <T> Stream<T> values(Node node, Channel<T> channel) {
    return of(node).stream()
        .flatMap(track -> track.of(channel).stream())
        .flatMap(track -> track.keys().stream())
        .map(Keyframe::value);
  }

  /**
   * The steps, if any, that put a node's own blend and those of its key frames through {@code
   * change}.
   */
  public List<EditStep> reblend(Node node, UnaryOperator<BlendFunc> change) {
    List<EditStep> steps = new ArrayList<>(rekey(node, Channel.BLEND, change));
    Optional<BlendFunc> own = node.stored(MaterialProperties.BLEND);
    if (!own.map(change).equals(own)) {
      steps.add(EditStep.set(node, MaterialProperties.BLEND, own.map(change)));
    }
    return steps;
  }

  /**
   * The step, if one is needed, that puts a node's key frames in one channel through {@code
   * change}.
   */
  public <T> List<EditStep> rekey(Node node, Channel<T> channel, UnaryOperator<T> change) {
    long id = node.id();
    return values(node, channel).allMatch(value -> change.apply(value).equals(value))
        ? List.of()
        : List.of(new EditStep(id, target -> rekeyed(target.scene(), id, channel, change)));
  }

  private static <T> Edit rekeyed(
      Scene scene, long node, Channel<T> channel, UnaryOperator<T> change) {
    Timeline old = scene.get(Scene.TIMELINE);
    List<Track<?>> tracks = new ArrayList<>();
    for (Track<?> track : old.tracks()) {
      Optional<Track<T>> own = track.of(channel).filter(found -> found.node() == node);
      tracks.add(own.isPresent() ? mapped(own.get(), change) : track);
    }
    return Edit.set(
        scene, Scene.TIMELINE, new Timeline(old.duration(), old.speed(), old.animations(), tracks));
  }

  private static <T> Track<T> mapped(Track<T> track, UnaryOperator<T> change) {
    return new Track<>(
        track.node(),
        track.channel(),
        track.keys().stream()
            .map(
                key ->
                    new Keyframe<>(
                        key.frame(), change.apply(key.value()), key.tween(), key.easing()))
            .toList());
  }

  boolean animate(Node node, Channel<?>... channels) {
    return of(node).stream().anyMatch(track -> List.of(channels).contains(track.channel()));
  }
}
