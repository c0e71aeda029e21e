package batchscope.app.editor.canvas;

import batchscope.app.editor.EditorTool;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.transform.BoxHandle;
import batchscope.scenes.edit.transform.Drag;
import batchscope.scenes.edit.transform.Gizmo;
import batchscope.scenes.edit.transform.GizmoDrags;
import batchscope.scenes.property.Property;
import batchscope.scenes.saving.Capabilities;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Cursor;
import org.joml.Vector2d;

/** A point of the scene by which the selection can be dragged, and what that does. */
record DragHandle(Kind kind, Vector2d at, Function<GizmoDrags, Drag> drag) {
  /** How near the pointer must come, in the viewport's units. */
  static final double REACH = 6;

  private static final double KNOB_DISTANCE = 22;
  private static final List<Cursor> ARROWS =
      List.of(Cursor.H_RESIZE, Cursor.NE_RESIZE, Cursor.V_RESIZE, Cursor.NW_RESIZE);

  enum Kind {
    MOVE("Move ", Node.POSITION),
    ROTATE("Rotate ", Node.ROTATION),
    SCALE("Scale ", Node.SCALE),
    RESIZE("Resize ", Node.SIZE),
    ANCHOR("Set the Anchor of ", Node.ANCHOR);

    final String verb;

    @SuppressWarnings("ImmutableEnumChecker") // A property never changes.
    final Property<?> property;

    Kind(String verb, Property<?> property) {
      this.verb = verb;
      this.property = property;
    }
  }

  /** The handles that a tool shows. */
  static List<DragHandle> shown(
      EditorTool tool, Gizmo gizmo, StructureEdits structure, SceneViewTransform viewTransform) {
    List<DragHandle> grips = new ArrayList<>();
    if (tool == EditorTool.SELECT || tool == EditorTool.SCALE) {
      boolean resizes =
          tool == EditorTool.SELECT
              && gizmo
                  .single()
                  .filter(GizmoDrags::isResizable)
                  .filter(
                      node -> Capabilities.whyNot(structure.format(), node, Node.SIZE).isEmpty())
                  .isPresent();
      for (BoxHandle handle : gizmo.handles()) {
        grips.add(
            resizes
                ? new DragHandle(Kind.RESIZE, gizmo.at(handle), drags -> drags.resize(handle))
                : new DragHandle(Kind.SCALE, gizmo.at(handle), drags -> drags.scale(handle)));
      }
    }
    if (tool == EditorTool.SELECT || tool == EditorTool.ROTATE) {
      grips.add(
          new DragHandle(
              Kind.ROTATE, gizmo.knob(viewTransform.length(KNOB_DISTANCE)), GizmoDrags::rotate));
    }
    if (gizmo.hasAnchor() && tool != EditorTool.SELECT && tool != EditorTool.MOVE) {
      grips.add(new DragHandle(Kind.ANCHOR, gizmo.pivot(), GizmoDrags::anchor));
    }
    return grips;
  }

  /** The nearest within reach. The middle of the box is nearer still to a press that moves it. */
  static Optional<DragHandle> near(
      Vector2d pointer, List<DragHandle> grips, Gizmo gizmo, SceneViewTransform viewTransform) {
    double toMiddle = gizmo.box().at(0.5, 0.5).distance(pointer);
    return grips.stream()
        .filter(grip -> grip.at.distance(pointer) <= viewTransform.length(REACH))
        .filter(grip -> grip.kind == Kind.ANCHOR || grip.at.distance(pointer) < toMiddle)
        .min(Comparator.comparingDouble(grip -> grip.at.distance(pointer)));
  }

  /** What a tool does with a drag that begins on no handle. */
  static Optional<DragHandle> anywhere(EditorTool tool, Gizmo gizmo, Vector2d pointer) {
    return switch (tool) {
      case ROTATE -> Optional.of(new DragHandle(Kind.ROTATE, pointer, GizmoDrags::rotate));
      case SCALE -> Optional.of(new DragHandle(Kind.SCALE, pointer, GizmoDrags::scale));
      case ANCHOR ->
          Optional.of(new DragHandle(Kind.ANCHOR, pointer, GizmoDrags::anchor))
              .filter(it -> gizmo.hasAnchor());
      default -> Optional.of(new DragHandle(Kind.MOVE, pointer, GizmoDrags::move));
    };
  }

  Cursor cursor(Gizmo gizmo) {
    if (kind != Kind.RESIZE && kind != Kind.SCALE) {
      return kind == Kind.ROTATE ? Cursor.HAND : Cursor.CROSSHAIR;
    }
    Vector2d outward = new Vector2d(at).sub(gizmo.box().at(0.5, 0.5));
    long eighths = Math.round(Math.atan2(outward.y, outward.x) / (Math.PI / 4));
    boolean corner = gizmo.box().corners().contains(at);
    // The corner of a long box lies nearly along its axis, but is pulled diagonally.
    long diagonal = outward.x * outward.y > 0 ? 1 : 3;
    return ARROWS.get(Math.floorMod(corner ? diagonal : eighths, ARROWS.size()));
  }
}
