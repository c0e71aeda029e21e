package batchscope.app.device;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.analysis.FrameTotals;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.FxImages;
import batchscope.inspector.control.TaskRunner;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.node.device.Screen;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A scene as several screens show it, side by side. It follows the edits. */
public final class RatiosPane extends FlowPane {
  /** Five upright screens fit in one row over a window of 1280 pixels. */
  private static final double SHORT_SIDE = 200;

  private final Document document;
  private final RenderThread renderer;
  private final List<Tile> tiles;
  private final TaskRunner recorder = new TaskRunner("Laying out");
  private final Subscription edits;
  private boolean stale;

  public RatiosPane(Document document, List<Screen> screens, RenderThread renderer) {
    this.document = document;
    this.renderer = renderer;
    setId("ratios");
    tiles = screens.stream().map(Tile::new).toList();
    getChildren().addAll(tiles);
    edits = document.viewState().edition().subscribe(unused -> refresh());
  }

  public void dispose() {
    edits.unsubscribe();
    recorder.cancel();
  }

  /** One recording runs at a time, so that a drag does not pile them up. */
  private void refresh() {
    Scene shown = requireNonNull(document.scene().get());
    stale = recorder.progress().get() != null;
    if (stale || !shown.hasFrame()) {
      return;
    }
    Supplier<SceneFile> copy = document.sceneFile().orElseThrow().copyLater();
    Vec2 design = shown.get(Scene.SIZE);
    Float time = document.viewState().time().get();
    recorder.start(
        "the screens",
        progress -> {
          Scene scene = copy.get().scene();
          return tiles.stream()
              .map(tile -> record(scene, tile.screen.visibleSize(design), time))
              .toList();
        },
        frames -> {
          IntStream.range(0, tiles.size()).forEach(i -> tiles.get(i).show(frames.get(i), design));
          if (stale) {
            refresh();
          }
        },
        why -> tiles.forEach(tile -> tile.cost.setText(why)));
  }

  private static Frame record(Scene scene, Vec2 size, @Nullable Float time) {
    View view = new View(Math.round(size.x()), Math.round(size.y())).at(time);
    scene.pose(view, () -> DeviceLayout.apply(scene, size));
    return scene.record(view);
  }

  private final class Tile extends VBox {
    private final Screen screen;
    private final Label cost = Controls.label("", Controls.MUTED);
    private final ImageView picture = new ImageView();
    private final Rectangle safeArea = Controls.styled(new Rectangle(), "safe-area");
    private final Rectangle glass;

    Tile(Screen screen) {
      this.screen = screen;
      double zoom = SHORT_SIDE / screen.device().shortSide();
      glass = new Rectangle(screen.width() * zoom, screen.height() * zoom);
      Pane device = Controls.styled(new Pane(picture, safeArea), "device");
      device.setClip(glass);
      device.setMinSize(glass.getWidth(), glass.getHeight());
      device.setMaxSize(glass.getWidth(), glass.getHeight());
      picture.setManaged(false);
      getChildren().addAll(Controls.label(screen.device().name(), Controls.HEADING), device, cost);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The viewport says why OpenGL fails on a frame.
    void show(Frame frame, Vec2 design) {
      Vec2 size = screen.visibleSize(design);
      cost.setText(
          Math.round(size.x()) + "×" + Math.round(size.y()) + "  ·  " + FrameTotals.drawsOf(frame));
      Rect whole = screen.glass(design);
      Rectangle2D area = onGlass(new Rect(0, 0, size.x(), size.y()), whole);
      picture.relocate(area.getMinX(), area.getMinY());
      picture.setFitWidth(area.getWidth());
      picture.setFitHeight(area.getHeight());
      Rectangle2D safe = onGlass(screen.safeArea(design), whole);
      safeArea.setVisible(!screen.safeArea(design).equals(whole));
      safeArea.relocate(safe.getMinX(), safe.getMinY());
      safeArea.setWidth(safe.getWidth());
      safeArea.setHeight(safe.getHeight());
      renderer
          .paint("ratio " + screen, frame)
          .thenAccept(
              pixels ->
                  picture.setImage(
                      FxImages.of(pixels, false, TextureChannels.RGB, (int) (4 * SHORT_SIDE))));
    }

    /** From the scene's units, which count upward, to the tile's. */
    private Rectangle2D onGlass(Rect part, Rect whole) {
      double across = glass.getWidth() / whole.width();
      double down = glass.getHeight() / whole.height();
      return new Rectangle2D(
          (part.x() - whole.x()) * across,
          (whole.y() + whole.height() - part.y() - part.height()) * down,
          part.width() * across,
          part.height() * down);
    }
  }
}
