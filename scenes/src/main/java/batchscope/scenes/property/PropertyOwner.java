package batchscope.scenes.property;

import batchscope.scenes.file.PathMapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something whose properties can be edited and animated. An animation lies over the stored value
 * without replacing it, so that playing a timeline never changes what is saved.
 */
public abstract class PropertyOwner implements PropertyValues {
  private static final Object[] NO_VALUES = {};

  /**
   * Each property that is not at its default, and then its value. They are few, so a search beats a
   * map.
   */
  private Object[] values = NO_VALUES;

  /** The stored values of the properties that are animated now. */
  private @Nullable Map<Property<?>, Object> displaced;

  /** The value in effect. */
  public <T> T get(Property<T> property) {
    int at = indexOf(property);
    return at < 0 ? table().defaultOf(property) : property.cast(values[at + 1]);
  }

  private int indexOf(Property<?> property) {
    for (int at = 0; at < values.length; at += 2) {
      if (values[at] == property) {
        return at;
      }
    }
    return -1;
  }

  @Override
  public final <T> T stored(Property<T> property) {
    Object value = displaced == null ? null : displaced.get(property);
    return value == null ? get(property) : property.cast(value);
  }

  /** The stored values as they are now, which another thread may read. */
  public final PropertyValues storedValues() {
    List<Property<?>> changed = new ArrayList<>(keptInFields());
    for (int at = 0; at < values.length; at += 2) {
      changed.add((Property<?>) values[at]);
    }
    if (displaced != null) {
      changed.addAll(displaced.keySet());
    }
    return new StoredValues(this, changed.toArray(new Property<?>[0]));
  }

  /** The properties for which {@link #get} and {@link #write} are overridden. */
  protected List<Property<?>> keptInFields() {
    return List.of();
  }

  /** Stores a value, and puts it into effect. */
  public final <T> void set(Property<T> property, T value) {
    requireProperty(property);
    endAnimation(property);
    write(property, value);
  }

  /** Stores the values of another owner of this kind, with its paths put through {@code paths}. */
  public final void setAll(PropertyValues source, PathMapper paths) {
    table().properties().forEach(property -> copy(property, source, paths));
  }

  private <T> void copy(Property<T> property, PropertyValues source, PathMapper paths) {
    if (!source.isDefault(property)) {
      T value = source.stored(property);
      boolean mapped = paths != PathMapper.UNCHANGED && property.type().holdsFiles();
      set(property, mapped ? property.type().mapFiles(value, paths) : value);
    }
  }

  /** Like {@link #set}, from plain data; throws a {@link BadValueException} if that is unfit. */
  public final <T> void setFromData(Property<T> property, Object data) {
    set(property, ValueTypes.parseWithin(property.key(), property.type(), data));
  }

  /** Puts a value into effect until {@link #rest}, without storing it. */
  public final <T> void animate(Property<T> property, T value) {
    requireProperty(property);
    if (displaced == null) {
      displaced = new HashMap<>();
      animationBegan();
    }
    displaced.putIfAbsent(property, get(property));
    write(property, value);
  }

  /** Whether an animation lies over the stored value, even with an equal one. */
  public final boolean isAnimated(Property<?> property) {
    return displaced != null && displaced.containsKey(property);
  }

  /** Puts the stored values back into effect. */
  public final void rest() {
    Map<Property<?>, Object> stored = displaced;
    displaced = null;
    if (stored != null) {
      stored.forEach(this::restore);
    }
  }

  private <T> void restore(Property<T> property, Object value) {
    write(property, property.cast(value));
  }

  /** Whether {@link #animate} has been called since the last {@link #rest}. */
  protected final boolean mayBeAnimated() {
    return displaced != null;
  }

  /** Called when {@link #mayBeAnimated} becomes true. */
  protected void animationBegan() {}

  /** Makes the value in effect the stored one. */
  protected final void endAnimation(Property<?> property) {
    if (displaced != null) {
      displaced.remove(property);
    }
  }

  /** Changes the value in effect. Overridden, with {@link #get}, to keep one in a field. */
  protected <T> void write(Property<T> property, T value) {
    if (value.equals(get(property))) {
      return;
    }
    int at = indexOf(property);
    if (at < 0) {
      at = values.length;
      values = Arrays.copyOf(values, at + 2);
      values[at] = property;
    }
    values[at + 1] = value;
    if (value.equals(table().defaultOf(property))) {
      System.arraycopy(values, values.length - 2, values, at, 2);
      values = Arrays.copyOf(values, values.length - 2);
    }
    changed(property);
  }

  /** Called after the value in effect has changed. */
  protected abstract void changed(Property<?> property);

  private void requireProperty(Property<?> property) {
    if (!table().has(property)) {
      throw new IllegalArgumentException(this + " has no property " + property);
    }
  }
}
