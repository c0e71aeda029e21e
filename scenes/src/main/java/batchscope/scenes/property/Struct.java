package batchscope.scenes.property;

import batchscope.scenes.file.PathMapper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An immutable value with named fields, such as a DrawNode's shape. */
public final class Struct implements PropertyValues {
  private final PropertyTable table;

  /**
   * Holds only the values that differ from their default, so that equal structs have equal maps.
   */
  private final Map<Property<?>, Object> values;

  private Struct(PropertyTable table, Map<Property<?>, Object> values) {
    this.table = table;
    values.entrySet().removeIf(field -> field.getValue().equals(table.defaultOf(field.getKey())));
    this.values = Map.copyOf(values);
  }

  /** Makes a struct with every field at its default. */
  public static Struct of(PropertyTable table) {
    return new Struct(table, new HashMap<>());
  }

  static Struct parse(PropertyTable table, Map<String, Object> data) {
    Map<Property<?>, Object> values = new HashMap<>();
    data.forEach(
        (key, item) -> {
          Property<?> field = table.require(key, List.of());
          values.put(field, ValueTypes.parseWithin(key, field.type(), item));
        });
    table.requireComplete(data.keySet());
    return new Struct(table, values);
  }

  @Override
  public PropertyTable table() {
    return table;
  }

  @Override
  public <T> T stored(Property<T> field) {
    return field.cast(values.getOrDefault(field, table.defaultOf(field)));
  }

  public <T> T get(Property<T> field) {
    return stored(field);
  }

  public <T> Struct with(Property<T> field, T value) {
    Map<Property<?>, Object> changed = new HashMap<>(values);
    changed.put(field, value);
    return new Struct(table, changed);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Struct that && table == that.table && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return toData(PathMapper.UNCHANGED).toString();
  }
}
