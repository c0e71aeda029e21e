package batchscope.scenes.property;

import batchscope.scenes.file.PathMapper;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The properties of one kind of thing, in the order that files and panes list them. Immutable. */
public final class PropertyTable {
  private final Map<Property<?>, Object> defaults;
  private final List<Property<?>> properties;
  private final List<Property<?>> fileProperties;
  private final Map<String, Property<?>> byKey = new HashMap<>();

  private PropertyTable(Map<Property<?>, Object> defaults) {
    this.defaults = defaults;
    properties = List.copyOf(defaults.keySet());
    fileProperties = properties.stream().filter(property -> property.type().holdsFiles()).toList();
    for (Property<?> property : properties) {
      if (byKey.put(property.key(), property) != null) {
        throw new IllegalArgumentException("two properties have the key " + property);
      }
    }
  }

  public static PropertyTable of(Property<?>... properties) {
    return new PropertyTable(Map.of()).with(properties);
  }

  public PropertyTable with(Property<?>... more) {
    Map<Property<?>, Object> changed = new LinkedHashMap<>(defaults);
    for (Property<?> property : more) {
      changed.put(property, property.defaultValue());
    }
    return new PropertyTable(changed);
  }

  public PropertyTable without(Property<?>... unused) {
    Map<Property<?>, Object> changed = new LinkedHashMap<>(defaults);
    changed.keySet().removeAll(List.of(unused));
    return new PropertyTable(changed);
  }

  public <T> PropertyTable withDefault(Property<T> property, T value) {
    Map<Property<?>, Object> changed = new LinkedHashMap<>(defaults);
    changed.put(property, value);
    return new PropertyTable(changed);
  }

  public List<Property<?>> properties() {
    return properties;
  }

  List<Property<?>> fileProperties() {
    return fileProperties;
  }

  public boolean has(Property<?> property) {
    return defaults.containsKey(property);
  }

  public @Nullable Property<?> find(String key) {
    return byKey.get(key);
  }

  /** For a property that the table lacks, the property's own default. */
  public <T> T defaultOf(Property<T> property) {
    return property.cast(defaults.getOrDefault(property, property.defaultValue()));
  }

  /**
   * The property that a file calls {@code key}.
   *
   * @param otherKeys keys that the caller handles itself, which may be what the user meant
   * @throws BadValueException naming the likeliest key, if there is no such property
   */
  public Property<?> require(String key, Collection<String> otherKeys) {
    Property<?> property = byKey.get(key);
    if (property == null) {
      List<String> known = new ArrayList<>(otherKeys);
      properties.forEach(each -> known.add(each.key()));
      throw BadValueException.unknown("key", key, known);
    }
    return property;
  }

  /** Refuses {@code keys} unless every required property is among them. */
  public void requireComplete(Collection<String> keys) {
    for (Property<?> property : properties) {
      if (property.isRequired() && !keys.contains(property.key())) {
        throw new BadValueException("the key \"" + property + "\" is missing");
      }
    }
  }

  /** Each property's JSON Schema, by key. */
  public Map<String, Object> schemas() {
    Map<String, Object> schemas = new LinkedHashMap<>();
    properties.forEach(property -> schemas.put(property.key(), schemaOf(property)));
    return schemas;
  }

  private <T> Map<String, Object> schemaOf(Property<T> property) {
    Map<String, Object> schema = new LinkedHashMap<>(Map.of("description", property.description()));
    schema.putAll(property.type().schema());
    if (!property.isRequired() && !property.type().isOptional()) {
      schema.put("default", property.type().format(defaultOf(property), PathMapper.UNCHANGED));
    }
    return schema;
  }

  public List<String> requiredKeys() {
    return properties.stream().filter(Property::isRequired).map(Property::key).toList();
  }
}
