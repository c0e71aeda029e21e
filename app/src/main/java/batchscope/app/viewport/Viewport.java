package batchscope.app.viewport;

import batchscope.app.surface.Surface;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.ViewTransform;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.material.Texture;
import batchscope.renderer.text.Formatting;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Shows a frame, drawn up to the selected command, which is outlined. */
public final class Viewport extends StackPane {
  private final RenderThread renderer;
  private final SelectionOutline outline = new SelectionOutline();
  private final BatchTags tags = new BatchTags();
  private final PixelMark mark = new PixelMark();
  private final Pane overlay = new Pane(tags, outline, mark);
  private final LegendBox legend = new LegendBox();
  private final ObjectProperty<Overlay> look = new SimpleObjectProperty<>(Overlay.NONE);
  private final BooleanProperty marksPixel = new SimpleBooleanProperty();
  private final Label note = new Label();
  private final ObservableValue<Number> scale =
      sceneProperty()
          .flatMap(Scene::windowProperty)
          .flatMap(Window::renderScaleXProperty)
          .orElse(1);
  private final ReadOnlyObjectWrapper<@Nullable Point2D> pointer = new ReadOnlyObjectWrapper<>();
  private Inspection inspection = new Inspection();
  private PanZoom panZoom = new PanZoom();
  private Subscription subject = Subscription.EMPTY;
  private @Nullable ViewportRequest requested;

  public Viewport(RenderThread renderer) {
    this.renderer = renderer;
    setId("viewport");
    setMinSize(160, 120);
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleText("The frame");
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    overlay.setPickOnBounds(false);
    note.getStyleClass().add("viewport-note");
    note.setWrapText(true);
    note.setMouseTransparent(true);
    note.visibleProperty().bind(note.textProperty().isNotEmpty());
    setAlignment(note, Pos.TOP_LEFT);
    setAlignment(legend, Pos.BOTTOM_LEFT);
    getChildren().addAll(renderer.surface().node(), overlay, note, legend);

    ViewportGestures.install(this, renderer);
    addEventFilter(MouseEvent.MOUSE_MOVED, at -> pointer.set(pixelAt(at.getX(), at.getY())));
    addEventFilter(MouseEvent.MOUSE_DRAGGED, at -> pointer.set(pixelAt(at.getX(), at.getY())));
    setOnMouseExited(event -> pointer.set(null));
    scale.addListener((unused, before, after) -> refresh());
    look.addListener((unused, before, after) -> refresh());
    marksPixel.addListener((unused, before, after) -> annotate());
    backgroundProperty().addListener((unused, before, after) -> refresh());
    renderer.shown().addListener((unused, before, after) -> annotate());
  }

  /** Shows a document's frame and selection, with that document's pan and zoom. */
  public void show(Inspection newInspection, PanZoom newNavigation) {
    subject.unsubscribe();
    inspection = newInspection;
    panZoom = newNavigation;
    subject = inspection.onChange(this::refresh).and(panZoom.view().subscribe(view -> refresh()));
  }

  /** Lets go of the document, and shows an empty frame. */
  public void clear() {
    show(new Inspection(), new PanZoom());
  }

  /** Lies over the picture, in the viewport's coordinates, for handles and marks. */
  public Pane overlay() {
    return overlay;
  }

  /** The overlay that the frame is drawn with. It outlasts documents. */
  public ObjectProperty<Overlay> look() {
    return look;
  }

  /** Whether the pixel chosen for a history is marked. */
  public BooleanProperty marksPixel() {
    return marksPixel;
  }

  /** Chooses the pixel under the mouse, if there is one, for a history. */
  public void choosePixelUnderMouse() {
    choosePixel(pointer.get());
  }

  void choosePixel(@Nullable Point2D at) {
    if (at != null) {
      inspection.selectPixel(new Pixel(target(), (int) at.getX(), (int) at.getY()));
    }
  }

  /** The pixel under the mouse, from the picture's bottom left; null outside the picture. */
  public ReadOnlyObjectProperty<@Nullable Point2D> pointer() {
    return pointer.getReadOnlyProperty();
  }

  /** The view as it is drawn, for converting between the viewport and the picture. */
  public ViewTransform view() {
    return panZoom.view().get().snapped(scale.getValue().doubleValue());
  }

  /** Whether the surface holds the picture that the present selection, view and size ask for. */
  public boolean isUpToDate() {
    RenderThread.Shown shown = renderer.shown().get();
    return shown != null && shown.picture().equals(requested);
  }

  @Override
  public void resize(double width, double height) {
    super.resize(width, height);
    refresh();
  }

  private void refresh() {
    if (getWidth() == 0 || getHeight() == 0) {
      return;
    }
    Dimension2D size = pictureSize();
    panZoom.setSizes(getWidth(), getHeight(), size.getWidth(), size.getHeight());
    ViewportRequest picture =
        new ViewportRequest(
            replay(),
            look.get(),
            view(),
            Surface.Size.covering(getWidth(), getHeight(), scale.getValue().doubleValue()),
            backdrop());
    if (!picture.equals(requested)) {
      requested = picture;
      renderer.show(picture);
    }
    annotate();
  }

  /** Follows the picture on screen, not the one asked for, so that the two move together. */
  private void annotate() {
    RenderThread.Shown shown = renderer.shown().get();
    if (shown == null) {
      return;
    }
    boolean drawn = shown.failure() == null;
    Texture target = shown.picture().target();
    boolean inView =
        drawn
            && inspection.command() != Inspection.NONE
            && inspection.frame().state(inspection.command()).target() == target;
    renderer.surface().node().setVisible(drawn);
    outline.show(inView ? inspection.selected() : null, shown.picture().view());
    legend.show(shown.legend());
    tags.show(shown.legend().tags(), shown.picture().view());
    Pixel pixel = drawn && marksPixel.get() ? inspection.pixel() : null;
    mark.show(pixel != null && pixel.target() == target ? pixel : null, shown.picture().view());
    if (drawn) {
      note.setText(target == null ? "" : "Drawing into " + target + ", " + Formatting.size(target));
    } else {
      note.setText("This frame cannot be drawn: " + shown.failure());
    }
  }

  /** The colour around the picture. */
  public Color backdrop() {
    Background background = getBackground();
    if (background != null && background.getFills().get(0).getFill() instanceof Color color) {
      return color;
    }
    // There is no background for a moment while the theme changes.
    return requested == null ? Color.BLACK : requested.backdrop();
  }

  private Dimension2D pictureSize() {
    Texture target = target();
    Camera camera = inspection.frame().setup().camera();
    return target == null
        ? new Dimension2D(camera.width(), camera.height())
        : new Dimension2D(target.width(), target.height());
  }

  @Nullable Point2D pixelAt(double x, double y) {
    Point2D at = view().toPicture(x, y);
    Dimension2D size = pictureSize();
    boolean inside =
        at.getX() >= 0
            && at.getY() >= 0
            && at.getX() < size.getWidth()
            && at.getY() < size.getHeight();
    return inside ? new Point2D(Math.floor(at.getX()), Math.floor(at.getY())) : null;
  }

  @Nullable Texture target() {
    return replay().target();
  }

  FrameReplay replay() {
    return inspection.replay(inspection.drawnCount());
  }

  Inspection inspection() {
    return inspection;
  }

  PanZoom panZoom() {
    return panZoom;
  }
}
