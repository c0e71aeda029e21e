package batchscope.scenes.property;

/**
 * A named, typed value of a node, a scene or a {@link Struct}. Compared by identity.
 *
 * @param <T> an immutable type; an {@code Optional} where absence means "work it out"
 */
public final class Property<T> {
  private final String key;
  private final ValueType<T> type;
  private final T defaultValue;
  private final String description;
  private final boolean required;

  private Property(
      String key, ValueType<T> type, T defaultValue, String description, boolean required) {
    this.key = key;
    this.type = type;
    this.defaultValue = defaultValue;
    this.description = description;
    this.required = required;
  }

  public static <T> Property<T> of(
      String key, ValueType<T> type, T defaultValue, String description) {
    return new Property<>(key, type, defaultValue, description, false);
  }

  /** The same, but a file must give it, and always gets it. */
  public Property<T> required() {
    return new Property<>(key, type, defaultValue, description, true);
  }

  /** Its key in a {@code .scene.json}. */
  public String key() {
    return key;
  }

  public ValueType<T> type() {
    return type;
  }

  /** One sentence, for tooltips and the schema. */
  public String description() {
    return description;
  }

  public boolean isRequired() {
    return required;
  }

  /** The default, unless a {@link PropertyTable} gives another. */
  T defaultValue() {
    return defaultValue;
  }

  @SuppressWarnings("unchecked") // Values are only ever stored under their own property.
  T cast(Object value) {
    return (T) value;
  }

  @Override
  public String toString() {
    return key;
  }
}
