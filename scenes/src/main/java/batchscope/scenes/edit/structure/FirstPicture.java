package batchscope.scenes.edit.structure;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.standin.StandIns;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.widget.Button;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Clears what a new widget was given for its stand-in picture, once it gets one of its own. */
public final class FirstPicture {
  private FirstPicture() {}

  /** What goes with setting {@code property} to {@code value}. For most values that is nothing. */
  public static Edit clearing(PropertyOwner owner, Property<?> property, Object value) {
    if (!(owner instanceof Button button)
        || !property.equals(Button.NORMAL)
        || !isStandIn(button.stored(Button.NORMAL))
        || !(value instanceof Picture picture)
        || isStandIn(picture)) {
      return Edit.NONE;
    }
    Node fresh =
        NodeTemplate.ALL.stream()
            .filter(template -> template.type().equals(Button.TYPE))
            .findFirst()
            .orElseThrow()
            .create();
    List<Edit> edits = new ArrayList<>();
    // The stand-in's centre would smear the new picture. Zeros mean its own middle third.
    if (button.stored(Widget.CAP_INSETS).equals(fresh.stored(Widget.CAP_INSETS))) {
      edits.add(Edit.set(button, Widget.CAP_INSETS, Rect.ZERO));
    }
    Vec2 ownSize =
        requireNonNull(button.scene()).frames().region(picture, ProblemReporter.SILENT).size();
    if (!picture.isEmpty() && button.stored(Node.SIZE).equals(fresh.stored(Node.SIZE))) {
      edits.add(Edit.set(button, Node.SIZE, Optional.of(ownSize)));
    }
    Stream.of(Button.PRESSED, Button.DISABLED)
        .filter(state -> isStandIn(button.stored(state)))
        .forEach(state -> edits.add(Edit.set(button, state, Picture.NONE)));
    return Edit.all(edits);
  }

  private static boolean isStandIn(Picture picture) {
    return picture.image().startsWith(StandIns.FOLDER);
  }
}
