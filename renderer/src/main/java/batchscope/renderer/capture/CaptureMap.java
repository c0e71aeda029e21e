package batchscope.renderer.capture;

import static java.util.stream.Collectors.joining;

import batchscope.renderer.geometry.Box;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * One map of a version 2 capture. Each getter refuses a value that is absent or of the wrong kind,
 * naming its key.
 */
final class CaptureMap {
  private static final int MOST_DEPTH = 32;
  private static final int MOST_VALUES = 16_000_000;
  private static final int MATRIX_FLOATS = 16;

  private final Map<String, Object> values = new HashMap<>();

  private CaptureMap() {}

  /** Reads the whole content, which is one map. */
  static CaptureMap read(CaptureInput in) throws BadCaptureException {
    Object content = new Parser(in).value(0);
    if (in.remaining() > 0) {
      throw BadCaptureException.damaged("something follows its content");
    }
    return as(CaptureMap.class, content, "content");
  }

  private static final class Parser {
    private static final int INT = 1;
    private static final int FLOAT = 2;
    private static final int TEXT = 3;
    private static final int BYTES = 4;
    private static final int LIST = 5;
    private static final int MAP = 6;

    /** A tag, and four bytes of a float or a count. */
    private static final int LEAST_VALUE_BYTES = 5;

    private final CaptureInput in;
    private final Map<String, String> keys = new HashMap<>();
    private int count;

    Parser(CaptureInput in) {
      this.in = in;
    }

    Object value(int depth) throws BadCaptureException {
      if (depth > MOST_DEPTH) {
        throw BadCaptureException.damaged("its values nest more than " + MOST_DEPTH + " deep");
      }
      if (++count > MOST_VALUES) {
        throw BadCaptureException.tooLarge("it has more than " + MOST_VALUES + " values");
      }
      int tag = in.u8();
      return switch (tag) {
        case INT -> Long.valueOf(in.i64());
        case FLOAT -> Float.valueOf(in.f32());
        case TEXT -> in.text();
        case BYTES -> in.bytes();
        case LIST -> list(depth);
        case MAP -> map(depth);
        default -> throw CaptureInput.unknown("kind of value", tag);
      };
    }

    private List<Object> list(int depth) throws BadCaptureException {
      List<Object> list = new ArrayList<>();
      for (int left = in.count(LEAST_VALUE_BYTES); left > 0; left--) {
        list.add(value(depth + 1));
      }
      return list;
    }

    private CaptureMap map(int depth) throws BadCaptureException {
      CaptureMap map = new CaptureMap();
      for (int left = in.count(LEAST_VALUE_BYTES); left > 0; left--) {
        map.values.put(keys.computeIfAbsent(in.text(), key -> key), value(depth + 1));
      }
      return map;
    }
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  long whole(String key) throws BadCaptureException {
    return as(Long.class, values.get(key), key);
  }

  /** The low 32 bits, since GL's masks and the engine's IDs are unsigned. */
  int integer(String key) throws BadCaptureException {
    return (int) whole(key);
  }

  /** A count, a size or an offset. */
  int natural(String key) throws BadCaptureException {
    return within(key, Integer.MAX_VALUE);
  }

  /** An index into a list of {@code size} items. */
  int within(String key, int size) throws BadCaptureException {
    long index = whole(key);
    if (index < 0 || index >= size) {
      throw BadCaptureException.damaged("\"" + key + "\" cannot be " + index);
    }
    return (int) index;
  }

  /** The item that the value is an index of. */
  <T> T itemOf(String key, List<T> items) throws BadCaptureException {
    return items.get(within(key, items.size()));
  }

  /** False if it is absent. */
  boolean flag(String key) throws BadCaptureException {
    return has(key) && whole(key) != 0;
  }

  float number(String key) throws BadCaptureException {
    return as(Number.class, values.get(key), key).floatValue();
  }

  String text(String key) throws BadCaptureException {
    return as(String.class, values.get(key), key);
  }

  /** Empty if it is absent. */
  String optionalText(String key) throws BadCaptureException {
    return has(key) ? text(key) : "";
  }

  /** A text, a number or a list of numbers, as users read it. */
  String inWords(String key) throws BadCaptureException {
    if (values.get(key) instanceof String text) {
      return text;
    }
    List<Number> numbers =
        values.get(key) instanceof Number one ? List.of(one) : list(key, Number.class);
    return numbers.stream()
        .map(number -> Formatting.decimal(number.doubleValue()))
        .collect(joining(", "));
  }

  byte[] bytes(String key) throws BadCaptureException {
    return as(byte[].class, values.get(key), key);
  }

  CaptureMap map(String key) throws BadCaptureException {
    return as(CaptureMap.class, values.get(key), key);
  }

  /** Empty if it is absent. */
  <T> List<T> list(String key, Class<T> kind) throws BadCaptureException {
    List<T> list = new ArrayList<>();
    if (has(key)) {
      for (Object item : as(List.class, values.get(key), key)) {
        list.add(as(kind, item, key));
      }
    }
    return list;
  }

  List<CaptureMap> maps(String key) throws BadCaptureException {
    return list(key, CaptureMap.class);
  }

  int[] integers(String key, int count) throws BadCaptureException {
    return exactly(count, key).stream().mapToInt(Number::intValue).toArray();
  }

  float[] numbers(String key, int count) throws BadCaptureException {
    List<Number> list = exactly(count, key);
    float[] numbers = new float[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = list.get(i).floatValue();
    }
    return numbers;
  }

  Matrix4f matrix(String key) throws BadCaptureException {
    return new Matrix4f().set(numbers(key, MATRIX_FLOATS));
  }

  Box box(String key) throws BadCaptureException {
    int[] box = integers(key, 4);
    return new Box(box[0], box[1], box[2], box[3]);
  }

  /** Four floats as {@code 0xRRGGBBAA}, rounded as OpenGL rounds them. */
  int color(String key) throws BadCaptureException {
    int color = 0;
    for (float level : numbers(key, 4)) {
      color = (color << Byte.SIZE) | (int) Math.rint(Math.max(0, Math.min(1, level)) * 255);
    }
    return color;
  }

  <T> T constant(String key, T[] choices, ToIntFunction<T> number) throws BadCaptureException {
    return CaptureInput.code(key, List.of(choices), number, integer(key));
  }

  private List<Number> exactly(int count, String key) throws BadCaptureException {
    List<Number> list = list(key, Number.class);
    if (list.size() != count) {
      throw BadCaptureException.damaged(
          "\"" + key + "\" has " + list.size() + " numbers, not " + count);
    }
    return list;
  }

  private static <T> T as(Class<T> kind, @Nullable Object value, String key)
      throws BadCaptureException {
    if (!kind.isInstance(value)) {
      throw BadCaptureException.damaged(
          "\"" + key + "\" is " + (value == null ? "missing" : "of the wrong kind"));
    }
    return kind.cast(value);
  }
}
