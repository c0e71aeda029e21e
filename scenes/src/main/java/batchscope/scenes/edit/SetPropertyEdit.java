package batchscope.scenes.edit;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;

/** Stores one value. */
record SetPropertyEdit<T>(PropertyOwner owner, Property<T> property, T value) implements Edit {
  @Override
  public Edit apply() {
    T old = owner.stored(property);
    owner.set(property, value);
    return new SetPropertyEdit<>(owner, property, old);
  }

  @Override
  public boolean changesNothing() {
    return owner.stored(property).equals(value);
  }
}
