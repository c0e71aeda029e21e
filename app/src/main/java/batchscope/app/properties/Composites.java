package batchscope.app.properties;

import batchscope.app.assets.Library;
import batchscope.app.properties.model.Data;
import batchscope.app.properties.model.Field;
import batchscope.inspector.pane.control.Controls;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.Types;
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
final class Composites {
  private static final String SAMPLER = "sampler2D";
  private static final String MANY = "numbers";
  private static final List<String> VECTORS = List.of("float", "vec2", "vec3", "vec4");

  private Composites() {}

  static List<Row> rows(List<Field> fields, Library library) {
    return fields.stream().map(field -> new Row(field, library)).toList();
  }

  /** A picture's fields are rarely wanted, and so stay folded behind its picker. */
  static Region struct(Field field, Row row) {
    boolean picture = field.type().equals(Picture.TYPE);
    ToggleButton open =
        Controls.iconic(
            new ToggleButton(), "", MaterialDesignU.UNFOLD_MORE_HORIZONTAL, "Show the fields");
    open.getStyleClass().add("unfold");
    open.setSelected(!picture);
    Parts<Boolean> parts =
        new Parts<>(
            open::isSelected, shown -> shown ? rows(field.members(), row.library) : List.of());
    open.setOnAction(event -> parts.refresh());
    row.watch(parts::refresh);
    row.below.getChildren().add(parts);
    return Row.across(
        Row.stretched(picture ? AssetFields.picture(field, row) : new Region()), open);
  }

  /** The entries that all of the owners have, and a field for the name of a new one. */
  static Region map(Field field, Row row) {
    Parts<List<String>> entries =
        new Parts<>(
            () ->
                Data.map(field.values().findFirst().orElseThrow()).keySet().stream()
                    .filter(key -> field.values().allMatch(data -> Data.map(data).containsKey(key)))
                    .toList(),
            keys -> keys.stream().map(key -> entry(field, key, row)).toList());
    row.watch(entries::refresh);
    row.below.getChildren().add(entries);
    TextField name = new TextField();
    name.setPromptText("Type a name to add one");
    return Typing.tie(name, row, () -> Optional.of(""), typed -> add(field, typed.strip()));
  }

  private static void add(Field field, String key) {
    if (key.isEmpty() || field.values().allMatch(data -> Data.map(data).containsKey(key))) {
      throw new BadValueException("choose a name that is not taken");
    }
    field.entry(key).change(existing -> existing);
  }

  private static Row entry(Field map, String key, Row owner) {
    Row row = new Row(key, map.entry(key), owner.library);
    row.endWith(
        "remove",
        MaterialDesignC.CLOSE,
        "Remove " + key,
        () -> owner.attempt(() -> map.entry(key).set(Data.ABSENT)));
    return row;
  }

  static Region uniform(Field field, Row row) {
    Supplier<Optional<String>> shape =
        () -> {
          List<String> shapes = field.values().map(Composites::shapeOf).distinct().toList();
          return shapes.size() == 1 ? Optional.of(shapes.get(0)) : Optional.empty();
        };
    Parts<Optional<String>> parts =
        new Parts<>(shape, now -> now.map(name -> components(field, name, row)).orElse(List.of()));
    row.watch(parts::refresh);
    row.below.getChildren().add(parts);
    return Menus.menu(
        row,
        shape,
        () ->
            Stream.concat(VECTORS.stream(), Stream.of("mat4", SAMPLER))
                .map(name -> Menus.item(name, row, () -> field.change(old -> reshaped(old, name))))
                .toList());
  }

  private static String shapeOf(Object data) {
    int count = Data.list(data).size();
    if (data instanceof String) {
      return SAMPLER;
    }
    return count <= VECTORS.size() ? VECTORS.get(count - 1) : MANY;
  }

  private static Object reshaped(Object old, String shape) {
    if (shape.equals(SAMPLER)) {
      return old instanceof String ? old : "";
    }
    List<?> numbers = old instanceof String ? List.of() : Data.list(old);
    return IntStream.range(0, VECTORS.contains(shape) ? VECTORS.indexOf(shape) + 1 : 16)
        .<Object>mapToObj(i -> i < numbers.size() ? numbers.get(i) : Float.valueOf(0))
        .toList();
  }

  private static List<Row> components(Field field, String shape, Row row) {
    if (shape.equals(SAMPLER)) {
      return List.of(new Row("Image", field.as(Types.IMAGE), row.library));
    }
    if (shape.equals(MANY)) {
      return List.of(new Row("Values", field.as(Types.list(Types.NUMBER)), row.library));
    }
    return IntStream.rangeClosed(0, VECTORS.indexOf(shape))
        .mapToObj(i -> new Row("xyzw".substring(i, i + 1), field.item(i), row.library))
        .toList();
  }
}
