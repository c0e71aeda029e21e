package batchscope.app.editor.canvas;

import batchscope.app.editor.Tool;
import batchscope.scenes.edit.layout.Drag;
import batchscope.scenes.edit.layout.Drags;
import batchscope.scenes.edit.layout.Gizmo;
import batchscope.scenes.edit.layout.Handle;
import batchscope.scenes.edit.structure.Structure;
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
record Grip(Kind kind, Vector2d at, Function<Drags, Drag> drag) {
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
  static List<Grip> shown(Tool tool, Gizmo gizmo, Structure structure, Lens lens) {
    List<Grip> grips = new ArrayList<>();
    if (tool == Tool.SELECT || tool == Tool.SCALE) {
      boolean resizes =
          tool == Tool.SELECT
              && gizmo
                  .single()
                  .filter(Drags::isResizable)
                  .filter(
                      node -> Capabilities.whyNot(structure.format(), node, Node.SIZE).isEmpty())
                  .isPresent();
      for (Handle handle : gizmo.handles()) {
        grips.add(
            resizes
                ? new Grip(Kind.RESIZE, gizmo.at(handle), drags -> drags.resize(handle))
                : new Grip(Kind.SCALE, gizmo.at(handle), drags -> drags.scale(handle)));
      }
    }
    if (tool == Tool.SELECT || tool == Tool.ROTATE) {
      grips.add(new Grip(Kind.ROTATE, gizmo.knob(lens.length(KNOB_DISTANCE)), Drags::rotate));
    }
    if (gizmo.hasAnchor() && tool != Tool.SELECT && tool != Tool.MOVE) {
      grips.add(new Grip(Kind.ANCHOR, gizmo.pivot(), Drags::anchor));
    }
    return grips;
  }

  /** The nearest within reach. The middle of the box is nearer still to a press that moves it. */
  static Optional<Grip> near(Vector2d pointer, List<Grip> grips, Gizmo gizmo, Lens lens) {
    double toMiddle = gizmo.box().at(0.5, 0.5).distance(pointer);
    return grips.stream()
        .filter(grip -> grip.at.distance(pointer) <= lens.length(REACH))
        .filter(grip -> grip.kind == Kind.ANCHOR || grip.at.distance(pointer) < toMiddle)
        .min(Comparator.comparingDouble(grip -> grip.at.distance(pointer)));
  }

  /** What a tool does with a drag that begins on no handle. */
  static Optional<Grip> anywhere(Tool tool, Gizmo gizmo, Vector2d pointer) {
    return switch (tool) {
      case ROTATE -> Optional.of(new Grip(Kind.ROTATE, pointer, Drags::rotate));
      case SCALE -> Optional.of(new Grip(Kind.SCALE, pointer, Drags::scale));
      case ANCHOR ->
          Optional.of(new Grip(Kind.ANCHOR, pointer, Drags::anchor))
              .filter(it -> gizmo.hasAnchor());
      default -> Optional.of(new Grip(Kind.MOVE, pointer, Drags::move));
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
