package batchscope.app.editor.canvas;

import batchscope.app.editor.Editor;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.edit.transform.Drag;
import batchscope.scenes.edit.transform.Gizmo;
import batchscope.scenes.edit.transform.GizmoDrags;
import batchscope.scenes.edit.transform.Marquee;
import batchscope.scenes.edit.transform.Snapping;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** A drag in the viewport, from its first movement to the release. */
interface DragGesture {
  void follow(Vector2d pointer, Drag.Keys keys);

  void finish();

  default void cancel() {}

  /** Draws what shows only during the drag. */
  void draw(GizmoPainter marks);

  /** Selects what a box holds, besides the nodes that are kept. */
  final class Boxing implements DragGesture {
    private final Editor editor;
    private final Node root;
    private final List<Node> kept;
    private final Bounds start;
    private Bounds area;

    Boxing(Editor editor, Node root, List<Node> kept, Vector2d from) {
      this.editor = editor;
      this.root = root;
      this.kept = kept;
      start = Bounds.of(from);
      area = start;
    }

    @Override
    public void follow(Vector2d pointer, Drag.Keys keys) {
      area = start.union(Bounds.of(pointer));
    }

    @Override
    public void finish() {
      editor.select(
          Stream.concat(kept.stream(), Marquee.within(root, area).stream()).distinct().toList());
    }

    @Override
    public void draw(GizmoPainter marks) {
      marks.marquee(area);
    }
  }

  /** Edits the selection live, as one step of the history. */
  final class Editing implements DragGesture {
    private final Editor editor;
    private final Gizmo gizmo;
    private final DragHandle grip;
    private final Drag drag;
    private final History.Gesture gesture;
    private List<Snapping.Guide> guides = List.of();

    Editing(
        Editor editor,
        Gizmo gizmo,
        DragHandle grip,
        Vector2d from,
        SceneViewTransform viewTransform) {
      this.editor = editor;
      this.gizmo = gizmo;
      this.grip = grip;
      Snapping snapping =
          editor.gridSettings().snappingFor(gizmo.nodes(), viewTransform.length(DragHandle.REACH));
      drag = grip.drag().apply(new GizmoDrags(gizmo, from, snapping));
      String name = grip.kind().verb + Selections.describe(gizmo.nodes());
      gesture = editor.document().get().history().begin(name);
    }

    @Override
    public void follow(Vector2d pointer, Drag.Keys keys) {
      if (gesture.isActive()) {
        Drag.Outcome outcome = drag.to(pointer, keys);
        guides = outcome.guides();
        gesture.update(editor.keying().route(gizmo.nodes(), outcome.edit()));
        editor.say(report(gizmo, grip.kind().property, editor.keying()));
      }
    }

    /** The value of a single node, and why the picture may not follow it. */
    static String report(Gizmo gizmo, Property<?> property, Keying keying) {
      Node node = gizmo.nodes().get(0);
      if (property == Node.POSITION && !TransformEdits.isFree(node)) {
        return node.parent() + " places its items. Reorder them in the tree.";
      }
      Object stored = keying.edited(node, property);
      if (gizmo.single().isEmpty()) {
        return "";
      }
      String value = property.key() + "  " + spell(stored);
      if (keying.isAutomatic() && keying.mark(gizmo.nodes(), property) != Keying.Mark.NONE) {
        return "Key at frame " + keying.playhead().orElseThrow() + ": " + value;
      }
      return stored.equals(node.get(property))
          ? value
          : "Stored " + value + ". The timeline or the screen size sets what is shown.";
    }

    private static String spell(Object value) {
      if (value instanceof Optional<?> optional) {
        return optional.map(Editing::spell).orElse("unchanged");
      }
      return value instanceof Vec2 pair
          ? Formatting.decimal(pair.x()) + ", " + Formatting.decimal(pair.y())
          : Formatting.decimal((Float) value) + "°";
    }

    @Override
    public void finish() {
      gesture.commit();
    }

    @Override
    public void cancel() {
      gesture.cancel();
      editor.say("");
    }

    @Override
    public void draw(GizmoPainter marks) {
      guides.forEach(marks::guide);
    }
  }
}
