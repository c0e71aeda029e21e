package batchscope.scenes.property;

import static batchscope.scenes.property.ValueType.object;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.ValueType.Kind;
import batchscope.scenes.property.ValueType.Parts;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.UniformValue;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The value types that properties are declared with. */
public final class ValueTypes {
  public static final ValueType<Boolean> FLAG =
      plain(Kind.FLAG, object("type", "boolean"), data -> as(Boolean.class, "true or false", data));

  public static final ValueType<Float> NUMBER =
      plain(Kind.NUMBER, object("type", "number"), ValueTypes::number);

  public static final ValueType<Float> LENGTH = NUMBER.where(n -> n >= 0, "must not be negative");
  public static final ValueType<Integer> WHOLE = whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
  public static final ValueType<Integer> COUNT = whole(0, Integer.MAX_VALUE);
  public static final ValueType<Integer> LEVEL = whole(0, 255);

  public static final ValueType<String> TEXT = text(Kind.TEXT);
  public static final ValueType<String> FRAME = text(Kind.FRAME);
  public static final ValueType<String> PROGRAM = text(Kind.PROGRAM);
  public static final ValueType<String> ATLAS = file(AssetKind.SHEET);
  public static final ValueType<String> IMAGE = file(AssetKind.IMAGE);

  public static final ValueType<Vec2> VEC2 =
      numbers(Kind.VEC2, 2, 2).as(n -> new Vec2(n.get(0), n.get(1)), v -> List.of(v.x(), v.y()));

  public static final ValueType<Rect> RECT =
      numbers(Kind.RECT, 4, 4)
          .as(
              n -> new Rect(n.get(0), n.get(1), n.get(2), n.get(3)),
              r -> List.of(r.x(), r.y(), r.width(), r.height()));

  public static final ValueType<Color> COLOR = color(Kind.COLOR, "^#[0-9a-fA-F]{6}$", "#rrggbb");
  public static final ValueType<Color> COLOR_WITH_ALPHA =
      color(Kind.COLOR_WITH_ALPHA, "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$", "#rrggbbaa");

  public static final ValueType<BlendFunc> BLEND = blend();
  public static final ValueType<UniformValue> UNIFORM = uniform();

  private ValueTypes() {}

  public static ValueType<Integer> whole(int least, int most) {
    return plain(
        Kind.WHOLE_NUMBER,
        object("type", "integer", "minimum", least, "maximum", most),
        data -> {
          double value = as(Number.class, "a whole number", data).doubleValue();
          if (value != Math.rint(value) || value < least || value > most) {
            throw new BadValueException("must be a whole number from " + least + " to " + most);
          }
          return (int) value;
        });
  }

  public static ValueType<String> file(AssetKind kind) {
    return new ValueType<>(
        Kind.FILE,
        object("type", "string"),
        data -> as(String.class, "a file's path in quotes", data),
        (path, paths) -> path.isEmpty() ? path : paths.map(kind, path),
        new Parts(kind.suffixes(), null, null));
  }

  public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
    return choice(List.of(type.getEnumConstants()), Enum::name);
  }

  /** One of {@code values}, each of which a file spells as a string or a whole number. */
  public static <T> ValueType<T> choice(List<T> values, Function<T, Object> spelling) {
    List<Object> spellings = values.stream().map(spelling).toList();
    List<String> names = spellings.stream().map(String::valueOf).toList();
    return new ValueType<>(
        Kind.CHOICE,
        object("enum", spellings),
        data -> {
          int index = names.indexOf(String.valueOf(data));
          if (index < 0) {
            throw BadValueException.unknown("value", String.valueOf(data), names);
          }
          return values.get(index);
        },
        (value, paths) -> spelling.apply(value),
        new Parts(names, null, null));
  }

  /** A short list of numbers, such as a position with or without its z. */
  public static ValueType<List<Float>> numbers(int fewest, int most) {
    return numbers(Kind.LIST, fewest, most);
  }

  public static <T> ValueType<List<T>> list(ValueType<T> element) {
    return new ValueType<>(
        Kind.LIST,
        object("type", "array", "items", element.schema()),
        data -> {
          List<T> values = new ArrayList<>();
          for (Object item : as(List.class, "a list in [ ]", data)) {
            values.add(parseWithin("item " + (values.size() + 1), element, item));
          }
          return List.copyOf(values);
        },
        (values, paths) -> values.stream().map(value -> element.format(value, paths)).toList(),
        new Parts(List.of(), element, null));
  }

  /** Values by name, in the file's order. */
  public static <T> ValueType<Map<String, T>> map(ValueType<T> element) {
    return new ValueType<>(
        Kind.MAP,
        object("type", "object", "additionalProperties", element.schema()),
        data -> {
          Map<String, T> values = new LinkedHashMap<>();
          entries(data).forEach((key, item) -> values.put(key, parseWithin(key, element, item)));
          return Collections.unmodifiableMap(values);
        },
        (values, paths) -> {
          Map<String, Object> data = new LinkedHashMap<>();
          values.forEach((key, value) -> data.put(key, element.format(value, paths)));
          return data;
        },
        new Parts(List.of(), element, null));
  }

  public static ValueType<Struct> struct(PropertyTable fields) {
    return new ValueType<>(
        Kind.STRUCT,
        object(
            "type",
            "object",
            "properties",
            fields.schemas(),
            "required",
            fields.requiredKeys(),
            "additionalProperties",
            false),
        data -> Struct.parse(fields, entries(data)),
        Struct::toData,
        new Parts(List.of(), null, fields));
  }

  static <T> T parseWithin(String place, ValueType<T> type, Object data) {
    try {
      return type.parse(data);
    } catch (BadValueException e) {
      throw e.within(place);
    }
  }

  private static <T> ValueType<T> plain(
      Kind kind, Map<String, Object> schema, Function<Object, T> parser) {
    return new ValueType<>(kind, schema, parser, (value, paths) -> value, Parts.NONE);
  }

  private static ValueType<String> text(Kind kind) {
    return plain(kind, object("type", "string"), data -> as(String.class, "text in quotes", data));
  }

  private static float number(Object data) {
    float value = as(Number.class, "a number", data).floatValue();
    if (!Float.isFinite(value)) {
      throw new BadValueException("the number is too large");
    }
    return value + 0f; // Adding zero turns -0 into 0, which would otherwise not equal the default.
  }

  private static ValueType<List<Float>> numbers(Kind kind, int fewest, int most) {
    String expected = "a list of " + fewest + (most > fewest ? " to " + most : "") + " numbers";
    return new ValueType<>(
        kind,
        object("type", "array", "items", NUMBER.schema(), "minItems", fewest, "maxItems", most),
        data -> {
          List<?> items = as(List.class, expected, data);
          if (items.size() < fewest || items.size() > most) {
            throw new BadValueException("expected " + expected + ", found " + items.size());
          }
          return items.stream().map(ValueTypes::number).toList();
        },
        (values, paths) -> values,
        new Parts(List.of(), NUMBER, null));
  }

  private static ValueType<Color> color(Kind kind, String pattern, String form) {
    return plain(
            kind,
            object("type", "string", "pattern", pattern),
            data -> as(String.class, "a colour as \"" + form + "\"", data))
        .where(text -> text.matches(pattern), "must be a colour as \"" + form + "\"")
        .as(Color::parse, Color::toString);
  }

  private static ValueType<BlendFunc> blend() {
    ValueType<String> preset = choice(List.copyOf(BlendFunc.PRESETS.keySet()), name -> name);
    ValueType<List<BlendFactor>> pair =
        list(choice(BlendFactor.class))
            .where(factors -> factors.size() == 2, "must be a source and a destination factor");
    return new ValueType<>(
        Kind.BLEND,
        object("oneOf", List.of(preset.schema(), pair.schema())),
        data -> {
          if (data instanceof List<?>) {
            List<BlendFactor> factors = pair.parse(data);
            return new BlendFunc(factors.get(0), factors.get(1));
          }
          return BlendFunc.PRESETS.get(preset.parse(data));
        },
        (blend, paths) ->
            blend
                .presetName()
                .map(Object.class::cast)
                .orElse(List.of(blend.source().name(), blend.destination().name())),
        Parts.NONE);
  }

  private static ValueType<UniformValue> uniform() {
    ValueType<List<Float>> several = list(NUMBER).where(n -> !n.isEmpty(), "must not be empty");
    return new ValueType<>(
        Kind.UNIFORM,
        object("oneOf", List.of(NUMBER.schema(), several.schema(), IMAGE.schema())),
        data -> {
          if (data instanceof String image) {
            return new UniformValue.Image(image);
          }
          return new UniformValue.Numbers(
              data instanceof List<?> ? several.parse(data) : List.of(number(data)));
        },
        (value, paths) -> {
          if (value instanceof UniformValue.Numbers numbers) {
            return numbers.values().size() == 1 ? numbers.values().get(0) : numbers.values();
          }
          return IMAGE.format(((UniformValue.Image) value).path(), paths);
        },
        Parts.NONE);
  }

  @SuppressWarnings("unchecked") // Plain data has no other maps.
  private static Map<String, Object> entries(Object data) {
    return as(Map.class, "an object in { }", data);
  }

  private static <T> T as(Class<T> type, String expected, Object data) {
    if (type.isInstance(data)) {
      return type.cast(data);
    }
    String found = data instanceof String ? "\"" + data + "\"" : data.toString();
    if (data instanceof List<?> || data instanceof Map<?, ?>) {
      found = data instanceof List<?> ? "a list" : "an object";
    }
    throw new BadValueException("expected " + expected + ", found " + found);
  }
}
