package batchscope.scenes.property;

import batchscope.scenes.file.PathMapper;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What values a property takes, and how they turn into plain data and back. Plain data is what JSON
 * holds: maps with string keys, lists, strings, numbers and booleans. See {@link ValueTypes}.
 */
public final class ValueType<T> {
  /** Which control suits the value. */
  public enum Kind {
    FLAG,
    WHOLE_NUMBER,
    NUMBER,
    TEXT,
    CHOICE,
    VEC2,
    RECT,
    COLOR,
    COLOR_WITH_ALPHA,
    BLEND,
    /** A path from the resource folder, or empty; the choices are its usual suffixes. */
    FILE,
    /** The name of an atlas frame, or empty. */
    FRAME,
    /** The name of one of the scene's programs, or empty. */
    PROGRAM,
    UNIFORM,
    OPTIONAL,
    LIST,
    MAP,
    STRUCT
  }

  private final Kind kind;
  private final Map<String, Object> schema;
  private final Function<Object, T> parser;
  private final BiFunction<T, PathMapper, Object> formatter;
  private final Parts parts;

  /** What a value is made of, for a pane that edits it piece by piece. */
  record Parts(
      List<String> choices, @Nullable ValueType<?> element, @Nullable PropertyTable fields) {
    static final Parts NONE = new Parts(List.of(), null, null);
  }

  ValueType(
      Kind kind,
      Map<String, Object> schema,
      Function<Object, T> parser,
      BiFunction<T, PathMapper, Object> formatter,
      Parts parts) {
    this.kind = kind;
    this.schema = Collections.unmodifiableMap(schema);
    this.parser = parser;
    this.formatter = formatter;
    this.parts = parts;
  }

  public Kind kind() {
    return kind;
  }

  public boolean isOptional() {
    return kind == Kind.OPTIONAL;
  }

  /** The names that a CHOICE takes, or the suffixes of a FILE. */
  public List<String> choices() {
    return parts.choices();
  }

  /** What an OPTIONAL, LIST or MAP holds. */
  public @Nullable ValueType<?> element() {
    return parts.element();
  }

  /** The fields of a STRUCT. */
  public @Nullable PropertyTable fields() {
    return parts.fields();
  }

  /** Whether a value can hold a file's path, however deep within it. */
  boolean holdsFiles() {
    ValueType<?> element = element();
    PropertyTable fields = fields();
    return kind == Kind.FILE
        || kind == Kind.UNIFORM
        || (element != null && element.holdsFiles())
        || (fields != null && !fields.fileProperties().isEmpty());
  }

  /** As a JSON Schema. */
  public Map<String, Object> schema() {
    return schema;
  }

  /** Throws a {@link BadValueException} for data that is no such value. */
  public T parse(Object data) {
    return parser.apply(data);
  }

  /** As plain data, with each file's path passed through {@code paths}. Not for an absent value. */
  public Object format(T value, PathMapper paths) {
    return formatter.apply(value, paths);
  }

  /** The value with each file's path, however deep it lies, passed through {@code paths}. */
  public T mapFiles(T value, PathMapper paths) {
    return Optional.empty().equals(value) ? value : parse(format(value, paths));
  }

  /** Only the values that pass {@code test}; {@code rule} reads like "must be above 0". */
  public ValueType<T> where(Predicate<T> test, String rule) {
    Function<Object, T> checked =
        data -> {
          T value = parse(data);
          if (!test.test(value)) {
            throw new BadValueException(rule);
          }
          return value;
        };
    return new ValueType<>(kind, schema, checked, formatter, parts);
  }

  /** The same data and control, held as another Java type. */
  public <U> ValueType<U> as(Function<T, U> wrap, Function<U, T> unwrap) {
    return new ValueType<>(
        kind,
        schema,
        parser.andThen(wrap),
        (value, paths) -> format(unwrap.apply(value), paths),
        parts);
  }

  /** This, or absent, which a file shows by leaving the key out. */
  public ValueType<Optional<T>> optional() {
    return new ValueType<>(
        Kind.OPTIONAL,
        schema,
        parser.andThen(Optional::of),
        (value, paths) -> format(value.orElseThrow(), paths),
        new Parts(List.of(), this, null));
  }

  /** A map in the order given: key, value, key, value. */
  public static Map<String, Object> object(Object... keysAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }
}
