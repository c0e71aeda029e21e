package batchscope.app.editor.canvas;

import batchscope.app.editor.Editor;
import batchscope.app.editor.EditorActions;
import batchscope.app.editor.EditorTool;
import batchscope.app.viewport.Viewport;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.transform.Drag;
import batchscope.scenes.edit.transform.Gizmo;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The mouse and the keys in the viewport, under an editing tool. What is left alone here goes on to
 * pan, zoom and step.
 */
final class EditInput {
  /** A press that strays less is a click. */
  private static final double LEAST_DRAG = 3;

  private static final int LONG_NUDGE = 10;
  private static final Map<KeyCode, Point2D> NUDGES =
      Map.of(
          KeyCode.LEFT, new Point2D(-1, 0),
          KeyCode.RIGHT, new Point2D(1, 0),
          KeyCode.UP, new Point2D(0, 1),
          KeyCode.DOWN, new Point2D(0, -1));

  /** Where the button went down: in the scene, and on a handle or on what is drawn. */
  private record Press(Vector2d at, Optional<DragHandle> grip, HitTest hits, boolean adds) {}

  private final EditorActions actions;
  private final Editor editor;
  private final Viewport viewport;
  private final EditLayer layer;
  private @Nullable Press press;
  private Vector2d pointer = new Vector2d();
  private boolean spaceDown;

  /** Whether the present press, to its click, is the editor's and not a pan. */
  private boolean taken;

  EditInput(EditorActions actions, Viewport viewport, EditLayer layer) {
    this.actions = actions;
    this.editor = actions.editor();
    this.viewport = viewport;
    this.layer = layer;
  }

  void install() {
    viewport.addEventFilter(MouseEvent.ANY, this::mouse);
    viewport.addEventFilter(KeyEvent.ANY, this::key);
    viewport.focusedProperty().subscribe((before, focused) -> letGoUnless(focused));
  }

  /** A dialog or another window that takes the focus takes the releases too. */
  private void letGoUnless(boolean focused) {
    spaceDown = false;
    if (!focused && press != null) {
      press = null;
      layer.finishStroke();
    }
  }

  private void mouse(MouseEvent event) {
    var type = event.getEventType();
    boolean primary = event.getButton() == MouseButton.PRIMARY;
    if (type == MouseEvent.MOUSE_PRESSED) {
      viewport.requestFocus();
      actions.contextMenu().hide();
      taken = primary ? layer.editable().isPresent() && !spaceDown : taken;
    }
    if (layer.editable().isEmpty()) {
      abandon();
    } else if (type == MouseEvent.MOUSE_MOVED) {
      hover(event);
    } else if (primary && taken && type == MouseEvent.MOUSE_PRESSED) {
      press(event);
    } else if (press != null && type == MouseEvent.MOUSE_DRAGGED) {
      drag(event, press);
    } else if (press != null && primary && type == MouseEvent.MOUSE_RELEASED) {
      release(event, press);
    } else if (type == MouseEvent.MOUSE_CLICKED
        && event.getButton() == MouseButton.SECONDARY
        && event.isStillSincePress()) {
      showMenu(event);
    }
    if (primary && taken) {
      event.consume();
    }
  }

  private void hover(MouseEvent event) {
    Optional<Cursor> cursor =
        layer.gizmo().flatMap(gizmo -> gripAt(event).map(grip -> grip.cursor(gizmo)));
    viewport.setCursor(spaceDown ? Cursor.OPEN_HAND : cursor.orElse(null));
  }

  private Optional<DragHandle> gripAt(MouseEvent event) {
    return layer
        .gizmo()
        .flatMap(
            gizmo ->
                DragHandle.near(inScene(event), layer.grips(gizmo), gizmo, layer.viewTransform()));
  }

  private HitTest hitsAt(MouseEvent event) {
    return HitTest.at(
            viewport.view().toPicture(event.getX(), event.getY()),
            editor.document().get().inspection(),
            scene())
        .or(layer.strays(), inScene(event));
  }

  private void press(MouseEvent event) {
    Optional<DragHandle> grip = gripAt(event);
    HitTest hits = grip.isPresent() ? HitTest.NONE : hitsAt(event);
    press = new Press(inScene(event), grip, hits, event.isShiftDown() || event.isShortcutDown());
  }

  private void drag(MouseEvent event, Press began) {
    pointer = inScene(event);
    if (layer.stroke().isEmpty()) {
      if (pointer.distance(began.at) < layer.viewTransform().length(LEAST_DRAG)) {
        return;
      }
      layer.beginStroke(strokeFor(began));
    }
    follow(event.isShiftDown(), event.isAltDown(), event.isShortcutDown());
  }

  private void follow(boolean shift, boolean alt, boolean shortcut) {
    layer.stroke().ifPresent(it -> it.follow(pointer, new Drag.Keys(shift, alt, shortcut)));
    layer.draw();
  }

  private DragGesture strokeFor(Press began) {
    boolean holds = began.grip.isPresent() || holdsSelection(began);
    if (!holds && !began.adds && began.hits.top().isPresent()) {
      editor.select(List.of(began.hits.top().get()));
      holds = true;
    }
    Gizmo gizmo = holds ? layer.gizmo().orElse(null) : null;
    Optional<DragHandle> grip =
        gizmo == null
            ? Optional.empty()
            : began.grip.or(() -> DragHandle.anywhere(editor.tool().get(), gizmo, began.at));
    return gizmo != null && grip.isPresent()
        ? new DragGesture.Editing(editor, gizmo, grip.get(), began.at, layer.viewTransform())
        : new DragGesture.Boxing(
            editor, scene().root(), began.adds ? layer.selection() : List.of(), began.at);
  }

  /** The select tool takes the selection where it shows, and the others from anywhere. */
  private boolean holdsSelection(Press began) {
    Gizmo gizmo = layer.gizmo().orElse(null);
    if (gizmo == null) {
      return false;
    }
    if (editor.tool().get() != EditorTool.SELECT || began.hits.belongTo(layer.selection())) {
      return true;
    }
    // The gaps in a picture or between letters count, unless something lies on top there.
    boolean covered = began.hits.cover(editor.document().get().inspection().command());
    return (gizmo.box().contains(began.at) && !covered)
        || gizmo.pivot().distance(began.at) <= layer.viewTransform().length(DragHandle.REACH);
  }

  private void release(MouseEvent event, Press began) {
    // A busy window is not told of every movement, so the release may be somewhere new.
    drag(event, began);
    press = null;
    if (layer.stroke().isPresent()) {
      layer.finishStroke();
    } else if (began.adds) {
      editor.select(began.hits.toggle(layer.selection()));
    } else if (event.isAltDown()) {
      editor.select(began.hits.beneath(layer.selection()));
    } else if (began.grip.isEmpty()) {
      editor.select(began.hits.top().stream().toList());
    }
  }

  private void abandon() {
    if (press != null) {
      press = null;
      layer.cancelStroke();
    }
  }

  private void showMenu(MouseEvent event) {
    if (press != null) {
      abandon();
      return;
    }
    HitTest hits = hitsAt(event);
    if (!hits.belongTo(layer.selection())) {
      editor.select(hits.top().stream().toList());
    }
    actions.contextMenu().show(viewport, event.getScreenX(), event.getScreenY());
  }

  private void key(KeyEvent event) {
    boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
    KeyCode code = event.getCode();
    if (code == KeyCode.SPACE && layer.editable().isPresent()) {
      spaceDown = pressed;
      viewport.setCursor(pressed ? Cursor.OPEN_HAND : null);
    } else if (press != null) {
      if (code == KeyCode.ESCAPE) {
        abandon();
      } else if (code.isModifierKey()) {
        follow(event.isShiftDown(), event.isAltDown(), event.isShortcutDown());
      }
      // No shortcut may change the scene under a drag.
      event.consume();
    } else if (pressed
        && NUDGES.containsKey(code)
        && !event.isAltDown()
        && !layer.selection().isEmpty()) {
      Point2D by = NUDGES.get(code).multiply(event.isShiftDown() ? LONG_NUDGE : 1);
      layer.gizmo().ifPresent(gizmo -> nudge(gizmo, new Vector2d(by.getX(), by.getY())));
      event.consume();
    }
  }

  private void nudge(Gizmo gizmo, Vector2d by) {
    List<Node> nodes = gizmo.nodes();
    editor
        .document()
        .get()
        .history()
        .repeat(
            "Nudge " + Selections.describe(nodes),
            List.of(nodes, editor.keying().playhead()),
            editor.keying().route(nodes, TransformEdits.move(nodes, by)));
    editor.say(DragGesture.Editing.report(gizmo, Node.POSITION, editor.keying()));
  }

  private Scene scene() {
    return editor.structure().orElseThrow().scene();
  }

  private Vector2d inScene(MouseEvent event) {
    return layer.viewTransform().toScene(event.getX(), event.getY());
  }
}
