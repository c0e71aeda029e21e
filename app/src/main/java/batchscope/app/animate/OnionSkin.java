package batchscope.app.animate;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.util.Duration;

/**
 * Faint pictures of the selected nodes shortly before the playhead, in red, and after it, in green.
 * They are drawn from a copy of the scene, once the playhead rests.
 */
final class OnionSkin extends ImageView {
  private static final Duration RESTING = Duration.millis(120);
  private static final List<Integer> STEPS = List.of(-2, 2, -1, 1, 0);
  private static final float STEPS_A_SECOND = 12;

  final BooleanProperty wanted = new SimpleBooleanProperty();
  private final DopeSheetModel model;
  private final Viewport viewport;
  private final RenderThread renderer;
  private final TaskRunner recorder = new TaskRunner("Drawing");
  private final PauseTransition resting = new PauseTransition(RESTING);
  private long request;

  OnionSkin(DopeSheetModel model, Viewport viewport, RenderThread renderer) {
    this.model = model;
    this.viewport = viewport;
    this.renderer = renderer;
    setId("onion-picture");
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
    setImage(null);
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
          OnionLayers.isolate(copy, nodes);
          Map<Integer, Frame> frames = new LinkedHashMap<>();
          moments.forEach((step, view) -> frames.put(step, copy.record(view)));
          return frames;
        },
        frames -> draw(frames, asked),
        model.editor::say);
  }

  private Map<Integer, View> momentsAround(View now) {
    Timeline timeline = model.timeline.get();
    int frames = Math.max(1, Math.round(timeline.framesPerSecond() / STEPS_A_SECOND));
    Map<Integer, View> moments = new LinkedHashMap<>();
    for (int step : STEPS) {
      int frame = model.frame() + step * frames;
      if (step == 0 || (frame >= 0 && frame <= timeline.duration())) {
        moments.put(step, step == 0 ? now : now.at(timeline.secondsAt(frame)));
      }
    }
    return moments;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A skin that cannot be drawn is left out.
  private void draw(Map<Integer, Frame> frames, long asked) {
    renderer
        .submit("onion skin", backend -> OnionLayers.draw(frames, backend))
        .thenAccept(
            image -> {
              if (asked == request) {
                setImage(image);
                place();
              }
            });
  }

  private void place() {
    Document open = model.document.getValue();
    if (open != null) {
      View view = open.viewState().view();
      Point2D corner = viewport.view().toViewport(0, view.height());
      setX(corner.getX());
      setY(corner.getY());
      setFitWidth(view.width() * viewport.view().zoom());
      setFitHeight(view.height() * viewport.view().zoom());
    }
  }
}
