package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.sheet.TextureInventory.Item;
import batchscope.scenes.optimize.sheet.TextureInventory.Uses;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The steps that point one scene's nodes and key frames at the pages that their art is on. */
final class SheetEdits {
  private final Map<PackableTexture, SheetPage> pages;
  private final List<EditStep> steps = new ArrayList<>();
  private final Map<Long, Map<Picture, Picture>> keyed = new HashMap<>();
  private final Set<Long> nowPremultiplied = new HashSet<>();

  private SheetEdits(Map<PackableTexture, SheetPage> pages) {
    this.pages = pages;
  }

  static List<EditStep> steps(List<Uses> ofOneScene, Map<PackableTexture, SheetPage> pages) {
    SheetEdits repointing = new SheetEdits(pages);
    ofOneScene.forEach(repointing::add);
    repointing.addTimeline();
    return repointing.steps;
  }

  /** The blend that gives the same once the colour has been multiplied by its alpha beforehand. */
  static BlendFunc premultiplied(BlendFunc blend) {
    return blend.source() == BlendFactor.SRC_ALPHA
        ? new BlendFunc(BlendFactor.ONE, blend.destination())
        : blend;
  }

  private void add(Uses uses) {
    Node node = uses.node();
    uses.states()
        .forEach(
            (state, item) -> moved(item).ifPresent(to -> steps.add(EditStep.set(node, state, to))));
    Optional<Picture> own = moved(uses.own());
    if (own.isPresent()) {
      own.get().spread((property, value) -> steps.add(EditStep.set(node, property, value)));
      steps.add(EditStep.set(node, Sprite.RECT, Optional.empty()));
    }
    uses.keyed()
        .forEach(
            (from, item) ->
                moved(item)
                    .ifPresent(
                        to ->
                            keyed.computeIfAbsent(node.id(), id -> new HashMap<>()).put(from, to)));
    List<PackableTexture> shown = uses.pictures();
    if (!shown.isEmpty() && shown.stream().allMatch(this::becomesPremultiplied)) {
      nowPremultiplied.add(node.id());
      node.stored(MaterialProperties.BLEND)
          .map(SheetEdits::premultiplied)
          .ifPresent(
              blend -> steps.add(EditStep.set(node, MaterialProperties.BLEND, Optional.of(blend))));
    }
    Item font = uses.font();
    SheetPage page = font == null ? null : pages.get(font.art());
    if (font != null && page != null) {
      steps.add(EditStep.set(node, Label.FONT, page.font(font.name())));
    }
  }

  private boolean becomesPremultiplied(PackableTexture art) {
    return pages.containsKey(art) && !art.texture().premultiplied();
  }

  private Optional<Picture> moved(@Nullable Item item) {
    return item == null
        ? Optional.empty()
        : Optional.ofNullable(pages.get(item.art())).map(page -> page.picture(item.name()));
  }

  private void addTimeline() {
    keyed.keySet().stream()
        .min(Long::compare)
        .or(() -> nowPremultiplied.stream().min(Long::compare))
        .ifPresent(first -> steps.add(new EditStep(first, target -> retime(target.scene()))));
  }

  private Edit retime(Scene scene) {
    Timeline old = scene.get(Scene.TIMELINE);
    List<Track<?>> tracks = old.tracks().stream().<Track<?>>map(this::repointed).toList();
    Timeline changed = new Timeline(old.duration(), old.speed(), old.animations(), tracks);
    return Edit.set(scene, Scene.TIMELINE, changed);
  }

  private Track<?> repointed(Track<?> track) {
    if (track.channel() == Channel.BLEND && nowPremultiplied.contains(track.node())) {
      return mapped(track.of(Channel.BLEND).orElseThrow(), SheetEdits::premultiplied);
    }
    if (track.channel() == Channel.PICTURE) {
      Map<Picture, Picture> moves = keyed.getOrDefault(track.node(), Map.of());
      return mapped(track.of(Channel.PICTURE).orElseThrow(), old -> moves.getOrDefault(old, old));
    }
    return track;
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
}
