package batchscope.scenes.property;

/** The values that an owner had at one moment. They are few, so a search beats a map. */
final class StoredValues implements PropertyValues {
  private final PropertyTable table;
  private final Property<?>[] properties;
  private final Object[] values;

  /** Notes the owner's values. Properties that are not listed must be at their defaults. */
  StoredValues(PropertyValues owner, Property<?>[] properties) {
    table = owner.table();
    this.properties = properties;
    values = new Object[properties.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = owner.stored(properties[i]);
    }
  }

  @Override
  public PropertyTable table() {
    return table;
  }

  @Override
  public <T> T stored(Property<T> property) {
    for (int i = 0; i < properties.length; i++) {
      if (properties[i] == property) {
        return property.cast(values[i]);
      }
    }
    return table.defaultOf(property);
  }
}
