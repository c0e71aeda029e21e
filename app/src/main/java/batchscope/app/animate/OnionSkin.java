package batchscope.app.animate;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.control.FxImages;
import batchscope.inspector.control.TaskRunner;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.effect.Blend;
import javafx.scene.effect.BlendMode;
import javafx.scene.effect.ColorInput;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import javafx.util.Duration;

/**
 * Faint pictures of the selected nodes shortly before the playhead, in red, and after it, in green.
 * They are drawn from a copy of the scene, once the playhead rests.
 */
final class OnionSkin extends Group {
  private static final Duration RESTING = Duration.millis(120);
  private static final List<Integer> STEPS = List.of(-2, 2, -1, 1);
  private static final float STEPS_A_SECOND = 12;
  private static final int LARGEST_SIDE = 1024;

  final BooleanProperty wanted = new SimpleBooleanProperty();
  private final SheetModel model;
  private final Viewport viewport;
  private final RenderThread renderer;
  private final TaskRunner recorder = new TaskRunner("Drawing");
  private final PauseTransition resting = new PauseTransition(RESTING);
  private long request;

  OnionSkin(SheetModel model, Viewport viewport, RenderThread renderer) {
    this.model = model;
    this.viewport = viewport;
    this.renderer = renderer;
    setId("onion-layers");
    setManaged(false);
    setMouseTransparent(true);
    resting.setOnFinished(event -> record());
    wanted.subscribe(on -> restart());
    model.nodes.subscribe(nodes -> restart());
    model.document.flatMap(open -> open.inspection().frameProperty()).subscribe(frame -> restart());
    model.document.flatMap(open -> open.panZoom().view()).subscribe(view -> place());
  }

  private void restart() {
    request++;
    recorder.cancel();
    resting.stop();
    getChildren().clear();
    if (wanted.get() && !model.nodes.get().isEmpty() && model.playback.frame().get() >= 0) {
      resting.play();
    }
  }

  private void record() {
    Document open = model.document.getValue();
    Scene scene = model.scene().orElse(null);
    if (open == null || scene == null || open.history().isInGesture()) {
      return;
    }
    StoredScene stored = StoredScene.of(scene);
    Assets assets = scene.assets().fresh();
    Vec2 screen = open.viewState().layoutSize(scene);
    Set<Long> nodes = model.nodes.get();
    Map<Integer, View> moments = momentsAround(open.viewState().view());
    long asked = request;
    recorder.start(
        "the onion skin",
        progress -> {
          Scene copy = stored.instantiate(assets);
          if (screen != null) {
            DeviceLayout.apply(copy, screen);
          }
          isolate(copy, nodes);
          Map<Integer, Frame> frames = new LinkedHashMap<>();
          moments.forEach((step, view) -> frames.put(step, copy.record(view)));
          return frames;
        },
        frames -> frames.forEach((step, frame) -> draw(step, frame, asked)),
        model.editor::say);
  }

  private Map<Integer, View> momentsAround(View now) {
    Timeline timeline = model.timeline.get();
    int frames = Math.max(1, Math.round(timeline.framesPerSecond() / STEPS_A_SECOND));
    Map<Integer, View> moments = new LinkedHashMap<>();
    for (int step : STEPS) {
      int frame = model.frame() + step * frames;
      if (frame >= 0 && frame <= timeline.duration()) {
        moments.put(step, now.at(timeline.secondsAt(frame)));
      }
    }
    return moments;
  }

  /** Leaves only these nodes to be seen. Their ancestors still move them, but draw nothing. */
  static void isolate(Scene scene, Set<Long> shown) {
    scene.set(Scene.BACKGROUND, batchscope.scenes.value.Color.TRANSPARENT);
    Set<Long> ancestors = new HashSet<>();
    prune(scene.root(), shown, ancestors);
    Timeline timeline = scene.get(Scene.TIMELINE);
    scene.set(
        Scene.TIMELINE,
        timeline.withTracks(
            timeline.tracks().stream()
                .filter(
                    track ->
                        track.channel() != Channel.OPACITY || !ancestors.contains(track.node()))
                .toList()));
  }

  /** Returns whether anything below the node is left. */
  private static boolean prune(Node node, Set<Long> shown, Set<Long> ancestors) {
    if (shown.contains(node.id())) {
      return true;
    }
    boolean holds = false;
    for (Node child : node.children()) {
      holds |= prune(child, shown, ancestors);
    }
    ancestors.add(node.id());
    node.set(Node.OPACITY, 0);
    node.set(Node.CASCADE_OPACITY, !holds);
    return holds;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A layer that cannot be drawn is left out.
  private void draw(int step, Frame frame, long asked) {
    renderer
        .submit(
            "onion skin " + step,
            backend -> {
              backend.draw(frame);
              return FxImages.of(backend.read(null), true, TextureChannels.RGBA, LARGEST_SIDE);
            })
        .thenAccept(
            image -> {
              if (asked == request) {
                getChildren().add(layer(step, image));
                place();
              }
            });
  }

  private static ImageView layer(int step, Image image) {
    ImageView layer = new ImageView(image);
    Color tint = step < 0 ? Color.rgb(255, 70, 70, 0.5) : Color.rgb(50, 220, 110, 0.5);
    layer.setEffect(
        new Blend(
            BlendMode.SRC_ATOP,
            null,
            new ColorInput(0, 0, image.getWidth(), image.getHeight(), tint)));
    layer.setOpacity(0.4 / Math.abs(step));
    return layer;
  }

  private void place() {
    Document open = model.document.getValue();
    if (open == null) {
      return;
    }
    View view = open.viewState().view();
    Point2D corner = viewport.view().toViewport(0, view.height());
    for (javafx.scene.Node layer : getChildren()) {
      double scale = viewport.view().zoom() * view.width() / layer.getLayoutBounds().getWidth();
      layer
          .getTransforms()
          .setAll(Transform.affine(scale, 0, 0, scale, corner.getX(), corner.getY()));
    }
  }
}
