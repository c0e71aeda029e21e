package batchscope.app.editor.canvas;

import batchscope.app.document.Document;
import batchscope.app.editor.Editor;
import batchscope.app.editor.EditorActions;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.model.Inspection;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.transform.Gizmo;
import batchscope.scenes.edit.transform.OffscreenNode;
import batchscope.scenes.edit.transform.OrientedBox;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Lies over the viewport's picture while an editing tool is chosen, and follows the selection. */
public final class EditLayer {
  private static final PseudoClass EDITING = PseudoClass.getPseudoClass("editing");

  /** The most nodes that get an outline each. A larger selection gets one box. */
  private static final int MOST_OUTLINES = 300;

  private final Editor editor;
  private final Viewport viewport;
  private final Canvas canvas = new Canvas();
  private Subscription subject = Subscription.EMPTY;
  private List<Node> selection = List.of();
  private Optional<Gizmo> gizmo = Optional.empty();
  private List<OffscreenNode> strays = List.of();
  private @Nullable DragGesture stroke;

  private EditLayer(Editor editor, Viewport viewport) {
    this.editor = editor;
    this.viewport = viewport;
  }

  public static void install(EditorActions actions, Viewport viewport) {
    EditLayer layer = new EditLayer(actions.editor(), viewport);
    layer.attach();
    new EditInput(actions, viewport, layer).install();
  }

  private void attach() {
    canvas.setManaged(false);
    canvas.setMouseTransparent(true);
    viewport.overlay().getChildren().add(canvas);
    Label message = new Label();
    message.setId("editor-message");
    message.setWrapText(true);
    message.setMouseTransparent(true);
    message.textProperty().bind(editor.message());
    message.visibleProperty().bind(editor.message().isNotEmpty());
    StackPane.setAlignment(message, Pos.BOTTOM_CENTER);
    viewport.getChildren().add(message);

    editor.document().subscribe(this::follow);
    editor.tool().subscribe(this::measure);
    editor.gridSettings().onChange(this::draw);
    viewport.layoutBoundsProperty().subscribe((before, after) -> draw());
    viewport.backgroundProperty().subscribe((before, after) -> draw());
  }

  private void follow(@Nullable Document document) {
    subject.unsubscribe();
    subject = Subscription.EMPTY;
    cancelStroke();
    if (document != null) {
      subject =
          document
              .inspection()
              .onChange(this::measure)
              .and(document.panZoom().view().subscribe((before, after) -> draw()));
    }
    measure();
  }

  /** The scene that can be edited here: none while inspecting, or looking into a render target. */
  Optional<StructureEdits> editable() {
    return editor
        .structure()
        .filter(
            unused -> {
              Inspection inspection = editor.document().get().inspection();
              return editor.tool().get().edits()
                  && inspection.replay(inspection.drawnCount()).target() == null;
            });
  }

  private void measure() {
    selection = editable().isPresent() ? editor.selection() : List.of();
    gizmo = Gizmo.of(selection);
    strays = editable().map(structure -> OffscreenNode.in(structure.scene())).orElse(List.of());
    draw();
  }

  List<Node> selection() {
    return selection;
  }

  List<OffscreenNode> strays() {
    return strays;
  }

  Optional<Gizmo> gizmo() {
    return gizmo;
  }

  List<DragHandle> grips(Gizmo held) {
    return DragHandle.shown(
        editor.tool().get(), held, editor.structure().orElseThrow(), viewTransform());
  }

  SceneViewTransform viewTransform() {
    return new SceneViewTransform(
        viewport.view(), editor.document().get().viewState().view().origin());
  }

  Optional<DragGesture> stroke() {
    return Optional.ofNullable(stroke);
  }

  void beginStroke(DragGesture begun) {
    stroke = begun;
  }

  void finishStroke() {
    takeStroke().ifPresent(DragGesture::finish);
    draw();
  }

  void cancelStroke() {
    takeStroke().ifPresent(DragGesture::cancel);
    draw();
  }

  private Optional<DragGesture> takeStroke() {
    Optional<DragGesture> taken = stroke();
    stroke = null;
    return taken;
  }

  void draw() {
    boolean shown = editable().isPresent();
    canvas.setVisible(shown);
    viewport.pseudoClassStateChanged(EDITING, shown);
    if (!shown) {
      return;
    }
    canvas.setWidth(viewport.getWidth());
    canvas.setHeight(viewport.getHeight());
    GizmoPainter marks = new GizmoPainter(canvas, viewTransform());
    if (editor.gridSettings().showsGrid()) {
      marks.grid(editor.gridSettings().cell());
    }
    strays.forEach(stray -> marks.ghost(stray.box()));
    if (selection.size() <= MOST_OUTLINES) {
      selection.stream()
          .filter(
              node ->
                  node.scene() != null
                      && gizmo.flatMap(Gizmo::single).filter(node::equals).isEmpty())
          .forEach(
              node ->
                  marks.box(OrientedBox.of(node), node.parent() != null && !node.get(Node.LOCKED)));
    }
    stroke().ifPresent(drag -> drag.draw(marks));
    if (editor.gridSettings().showsRulers()) {
      marks.rulers(viewport.backdrop());
    }
    gizmo.ifPresent(held -> marks.gizmo(held, grips(held)));
  }
}
