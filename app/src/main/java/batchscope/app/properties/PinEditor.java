package batchscope.app.properties;

import batchscope.app.properties.model.EditedObjects;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.PropertyLabels;
import batchscope.app.properties.model.ValueText;
import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.structure.Placement;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.LayoutRule.Axis;
import batchscope.scenes.tree.LayoutRule.Edge;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A node's layout: a pin and a margin on each of its sides, and its shares of the parent. */
final class PinEditor {
  private static final List<Axis> AXES = List.of(LayoutRule.HORIZONTAL, LayoutRule.VERTICAL);
  private static final float PERCENT = 100;

  private final EditedObjects subject;
  private final PropertyRow row;
  private final Node node;

  private PinEditor(PropertyField field, PropertyRow row) {
    this.row = row;
    subject = field.subject();
    node = (Node) subject.owners().get(0);
  }

  /** Margins are those of one node in its parent. */
  static boolean suits(PropertyField field) {
    List<? extends PropertyOwner> owners = field.subject().owners();
    return field.property().equals(Node.LAYOUT)
        && owners.size() == 1
        && owners.get(0) instanceof Node only
        && only.parent() != null;
  }

  /** Returns the part for the row's line, and puts the rest below it. */
  static Region of(PropertyField field, PropertyRow row) {
    PinEditor editor = new PinEditor(field, row);
    row.below
        .getChildren()
        .addAll(
            editor.pins(),
            editor.line(
                "Position, %",
                axis ->
                    editor.share(
                        axis, axis.percentPosition(), Placement::position, Placement::moveTo)),
            editor.line(
                "Size, %",
                axis -> editor.share(axis, axis.percentSize(), Placement::size, editor::resize)));
    return PropertyRow.across(
        editor.stretch(LayoutRule.HORIZONTAL, "↔"), editor.stretch(LayoutRule.VERTICAL, "↕"));
  }

  private Region pins() {
    GridPane grid = Controls.styled(new GridPane(), "pins");
    grid.add(side("top", LayoutRule.VERTICAL, Edge.END), 1, 0);
    grid.add(side("left", LayoutRule.HORIZONTAL, Edge.START), 0, 1);
    grid.add(Controls.styled(new Region(), "pinned-node"), 1, 1);
    grid.add(side("right", LayoutRule.HORIZONTAL, Edge.END), 2, 1);
    grid.add(side("bottom", LayoutRule.VERTICAL, Edge.START), 1, 2);
    return grid;
  }

  private Region side(String name, Axis axis, Edge edge) {
    ToggleButton pin =
        Controls.iconic(
            new ToggleButton(),
            "pin-" + name,
            MaterialDesignP.PIN,
            "Keep the " + name + " margin on every screen");
    pin.setOnAction(
        event -> perform("Set Pin", () -> Placement.of(node, axis).pin(edge, pin.isSelected())));
    row.watch(() -> pin.setSelected(Placement.of(node, axis).isPinned(edge)));
    TextField margin =
        number(
            "margin-" + name,
            "Set Margin",
            () -> Placement.of(node, axis).margin(edge),
            value -> {
              Placement placement = Placement.of(node, axis);
              if (placement.stretchesBetweenPins()) {
                requireSizable();
              }
              return placement.setMargin(edge, value);
            });
    return PropertyRow.across(pin, PropertyRow.stretched(margin));
  }

  private Region line(String name, Function<Axis, Region> part) {
    HBox both = PropertyRow.across();
    AXES.forEach(axis -> both.getChildren().add(PropertyRow.stretched(part.apply(axis))));
    return Controls.styled(
        new HBox(Controls.label(name, "name"), PropertyRow.stretched(both)), "line");
  }

  private Region share(
      Axis axis,
      Property<Boolean> flag,
      Function<Placement, Float> length,
      BiFunction<Placement, Float, Edit> setLength) {
    TextField percent =
        number(
            flag.key(),
            "Set Percentage",
            () -> {
              Placement placement = Placement.of(node, axis);
              return placement.space() == 0
                  ? 0
                  : PERCENT * length.apply(placement) / placement.space();
            },
            value -> {
              Placement placement = Placement.of(node, axis);
              if (placement.space() == 0) {
                throw new RefusedEditException("The parent has no size to take a share of.");
              }
              return setLength.apply(placement, value * placement.space() / PERCENT);
            });
    return PropertyRow.across(tick(axis, flag), PropertyRow.stretched(percent));
  }

  private Edit resize(Placement placement, float size) {
    requireSizable();
    return placement.resizeTo(size);
  }

  private void requireSizable() {
    Optional<String> why =
        node.table().has(Node.SIZE)
            ? subject.whyNot(Node.SIZE)
            : Optional.of("This node has no size to set.");
    if (why.isPresent()) {
      throw new RefusedEditException(why.get());
    }
  }

  private CheckBox stretch(Axis axis, String arrows) {
    CheckBox box = tick(axis, axis.stretch());
    box.setText("Stretch " + arrows);
    return box;
  }

  private Edit setting(Axis axis, Property<Boolean> flag, boolean on) {
    return flag.equals(axis.percentPosition())
        ? Placement.of(node, axis).keepPositionShare(on)
        : Edit.set(node, Node.LAYOUT, node.stored(Node.LAYOUT).with(flag, on));
  }

  private CheckBox tick(Axis axis, Property<Boolean> flag) {
    CheckBox box =
        ValueEditors.tick(
            row,
            () -> Stream.of(node.stored(Node.LAYOUT).get(flag)),
            on -> subject.history().perform("Set Layout", setting(axis, flag, on)));
    box.setId("tick-" + flag.key());
    Controls.tip(box, flag.description());
    box.setAccessibleText(PropertyLabels.of(flag));
    return box;
  }

  private TextField number(
      String id, String step, Supplier<Float> value, Function<Float, Edit> edit) {
    TextField field = new TextField();
    field.setId(id);
    field.setAccessibleText(id);
    return TextCommit.tie(
        field,
        row,
        () -> Optional.of(ValueText.of((float) (Math.rint(value.get() * 100) / 100) + 0f)),
        typed -> subject.history().perform(step, edit.apply(ValueText.number(typed).floatValue())));
  }

  private void perform(String step, Supplier<Edit> edit) {
    row.attempt(() -> subject.history().perform(step, edit.get()));
  }
}
