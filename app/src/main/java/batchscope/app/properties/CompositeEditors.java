package batchscope.app.properties;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.properties.model.PlainData;
import batchscope.app.properties.model.PropertyField;
import batchscope.inspector.control.Controls;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.ValueTypes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Controls for values that are made of named parts. */
final class CompositeEditors {
  private static final String SAMPLER = "sampler2D";
  private static final String MANY = "numbers";
  private static final List<String> VECTORS = List.of("float", "vec2", "vec3", "vec4");

  private CompositeEditors() {}

  static List<PropertyRow> rows(List<PropertyField> fields, AssetLibrary library) {
    return fields.stream().map(field -> new PropertyRow(field, library)).toList();
  }

  /** A picture's fields are rarely wanted, and so stay folded behind its picker. */
  static Region struct(PropertyField field, PropertyRow row) {
    boolean picture = field.type().equals(Picture.TYPE);
    ToggleButton open =
        Controls.iconic(
            new ToggleButton(), "", MaterialDesignU.UNFOLD_MORE_HORIZONTAL, "Show the fields");
    open.getStyleClass().add("unfold");
    open.setSelected(!picture);
    NestedRows<Boolean> parts =
        new NestedRows<>(
            open::isSelected, shown -> shown ? rows(field.members(), row.library) : List.of());
    open.setOnAction(event -> parts.refresh());
    row.watch(parts::refresh);
    row.below.getChildren().add(parts);
    return PropertyRow.across(
        PropertyRow.stretched(picture ? AssetFields.picture(field, row) : new Region()), open);
  }

  /** The entries that all of the owners have, and a field for the name of a new one. */
  static Region map(PropertyField field, PropertyRow row) {
    NestedRows<List<String>> entries =
        new NestedRows<>(
            () ->
                PlainData.map(field.values().findFirst().orElseThrow()).keySet().stream()
                    .filter(
                        key ->
                            field.values().allMatch(data -> PlainData.map(data).containsKey(key)))
                    .toList(),
            keys -> keys.stream().map(key -> entry(field, key, row)).toList());
    row.watch(entries::refresh);
    row.below.getChildren().add(entries);
    TextField name = new TextField();
    name.setPromptText("Type a name to add one");
    return TextCommit.tie(name, row, () -> Optional.of(""), typed -> add(field, typed.strip()));
  }

  private static void add(PropertyField field, String key) {
    if (key.isEmpty() || field.values().allMatch(data -> PlainData.map(data).containsKey(key))) {
      throw new BadValueException("choose a name that is not taken");
    }
    field.entry(key).change(existing -> existing);
  }

  private static PropertyRow entry(PropertyField map, String key, PropertyRow owner) {
    PropertyRow row = new PropertyRow(key, map.entry(key), owner.library);
    row.endWith(
        "remove",
        MaterialDesignC.CLOSE,
        "Remove " + key,
        () -> owner.attempt(() -> map.entry(key).set(PlainData.ABSENT)));
    return row;
  }

  static Region uniform(PropertyField field, PropertyRow row) {
    Supplier<Optional<String>> shape =
        () -> {
          List<String> shapes = field.values().map(CompositeEditors::shapeOf).distinct().toList();
          return shapes.size() == 1 ? Optional.of(shapes.get(0)) : Optional.empty();
        };
    NestedRows<Optional<String>> parts =
        new NestedRows<>(
            shape, now -> now.map(name -> components(field, name, row)).orElse(List.of()));
    row.watch(parts::refresh);
    row.below.getChildren().add(parts);
    return ChoiceEditors.menu(
        row,
        shape,
        () ->
            Stream.concat(VECTORS.stream(), Stream.of("mat4", SAMPLER))
                .map(
                    name ->
                        ChoiceEditors.item(
                            name, row, () -> field.change(old -> reshaped(old, name))))
                .toList());
  }

  private static String shapeOf(Object data) {
    int count = PlainData.list(data).size();
    if (data instanceof String) {
      return SAMPLER;
    }
    return count <= VECTORS.size() ? VECTORS.get(count - 1) : MANY;
  }

  private static Object reshaped(Object old, String shape) {
    if (shape.equals(SAMPLER)) {
      return old instanceof String ? old : "";
    }
    List<?> numbers = old instanceof String ? List.of() : PlainData.list(old);
    return IntStream.range(0, VECTORS.contains(shape) ? VECTORS.indexOf(shape) + 1 : 16)
        .<Object>mapToObj(i -> i < numbers.size() ? numbers.get(i) : Float.valueOf(0))
        .toList();
  }

  private static List<PropertyRow> components(PropertyField field, String shape, PropertyRow row) {
    if (shape.equals(SAMPLER)) {
      return List.of(new PropertyRow("Image", field.as(ValueTypes.IMAGE), row.library));
    }
    if (shape.equals(MANY)) {
      return List.of(
          new PropertyRow("Values", field.as(ValueTypes.list(ValueTypes.NUMBER)), row.library));
    }
    return IntStream.rangeClosed(0, VECTORS.indexOf(shape))
        .mapToObj(i -> new PropertyRow("xyzw".substring(i, i + 1), field.item(i), row.library))
        .toList();
  }
}
