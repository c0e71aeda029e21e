package batchscope.scenes.property;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.PathMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** Something that has a value for each property of a table. */
public interface PropertyValues {
  PropertyTable table();

  /** The value that a file holds. */
  <T> T stored(Property<T> property);

  default boolean isDefault(Property<?> property) {
    return stored(property).equals(table().defaultOf(property));
  }

  /** As plain data by key, with defaults left out and files' paths passed through {@code paths}. */
  default Map<String, Object> toData(PathMapper paths) {
    Map<String, Object> data = new LinkedHashMap<>();
    for (Property<?> property : table().properties()) {
      if (property.isRequired() || !isDefault(property)) {
        data.put(property.key(), format(property, paths));
      }
    }
    return data;
  }

  /** Tells the kind and the path of each file that the stored values name. */
  default void forEachFile(BiConsumer<AssetKind, String> action) {
    for (Property<?> property : table().fileProperties()) {
      if (!isDefault(property)) {
        format(
            property,
            (kind, path) -> {
              action.accept(kind, path);
              return path;
            });
      }
    }
  }

  private <T> Object format(Property<T> property, PathMapper paths) {
    return property.type().format(stored(property), paths);
  }
}
