package batchscope.app.properties.model;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values as plain data: maps, lists, strings, numbers and booleans. None is changed in place. */
public final class PlainData {
  /** An optional value that is not there. */
  public static final Object ABSENT = Optional.empty();

  private PlainData() {}

  static <T> Object of(ValueType<T> type, T value) {
    return value.equals(ABSENT) ? ABSENT : type.format(value, PathMapper.UNCHANGED);
  }

  /**
   * Like {@link #of}, but keeps its last answer: a long list, or a large selection, asks for the
   * same again and again.
   */
  static <T> Function<T, Object> speller(ValueType<T> type) {
    AtomicReference<Map.@Nullable Entry<T, Object>> last = new AtomicReference<>();
    return value -> {
      Map.Entry<T, Object> known = last.get();
      if (known == null || !known.getKey().equals(value)) {
        known = Map.entry(value, of(type, value));
        last.set(known);
      }
      return known.getValue();
    };
  }

  public static <T> Object defaultOf(PropertyTable table, Property<T> property) {
    return of(property.type(), table.defaultOf(property));
  }

  /** Something to begin with. */
  public static Object blank(ValueType<?> type) {
    return switch (type.kind()) {
      case FLAG -> false;
      case WHOLE_NUMBER -> Math.max(0, (Integer) type.schema().getOrDefault("minimum", 0));
      case NUMBER, UNIFORM -> 0f;
      case TEXT, FILE, FRAME, PROGRAM -> "";
      case CHOICE -> type.choices().get(0);
      case VEC2 -> List.of(0f, 0f);
      case RECT -> List.of(0f, 0f, 0f, 0f);
      case COLOR, COLOR_WITH_ALPHA -> "#000000";
      case BLEND -> of(ValueTypes.BLEND, BlendFunc.ALPHA_PREMULTIPLIED);
      case OPTIONAL -> ABSENT;
      case LIST -> List.of();
      case MAP -> Map.of();
      case STRUCT -> Struct.of(requireNonNull(type.fields())).toData(PathMapper.UNCHANGED);
    };
  }

  public static List<?> list(Object data) {
    return data instanceof List<?> items ? items : List.of(data);
  }

  @SuppressWarnings("unchecked") // Plain data has no other maps.
  public static Map<String, Object> map(Object data) {
    return (Map<String, Object>) data;
  }

  /** A changed copy of a list. */
  public static Object changed(Object data, Consumer<List<Object>> change) {
    List<Object> copy = new ArrayList<>(list(data));
    change.accept(copy);
    return copy;
  }

  /** A copy of a map with one entry set or, for {@link #ABSENT}, removed. */
  public static Object with(Object data, String key, Object value) {
    Map<String, Object> copy = new LinkedHashMap<>(map(data));
    copy.compute(key, (unused, old) -> value.equals(ABSENT) ? null : value);
    return copy;
  }
}
