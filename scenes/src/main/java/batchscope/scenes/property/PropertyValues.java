package batchscope.scenes.property;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Something that has a value for each property of a table. */
public interface PropertyValues {
  PropertyTable table();

  /** The value that a file holds. */
  <T> T stored(Property<T> property);

  default boolean isDefault(Property<?> property) {
    return stored(property).equals(table().defaultOf(property));
  }

  /** As plain data by key, with defaults left out and files' paths passed through {@code paths}. */
  default Map<String, Object> toData(UnaryOperator<String> paths) {
    Map<String, Object> data = new LinkedHashMap<>();
    for (Property<?> property : table().properties()) {
      if (property.isRequired() || !isDefault(property)) {
        data.put(property.key(), format(property, paths));
      }
    }
    return data;
  }

  private <T> Object format(Property<T> property, UnaryOperator<String> paths) {
    return property.type().format(stored(property), paths);
  }
}
