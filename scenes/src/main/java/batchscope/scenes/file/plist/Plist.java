package batchscope.scenes.file.plist;

import batchscope.scenes.file.BadFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A dictionary of a property list. As in the engine, a value's tag does not matter (a number may
 * sit in a string, or a fraction in an integer) and an absent key means zero, false or empty.
 */
public final class Plist {
  /**
   * A value, and how to word an error at its place in the file.
   *
   * @param content a String for any single value, a List of Values, or a Plist
   */
  record Value(Object content, Function<String, BadFileException> errors) {}

  private final Map<String, Value> entries;
  private final Function<String, BadFileException> errors;

  Plist(Map<String, Value> entries, Function<String, BadFileException> errors) {
    this.entries = entries;
    this.errors = errors;
  }

  /** In the file's order. */
  public Set<String> keys() {
    return entries.keySet();
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  public String string(String key) throws BadFileException {
    String text = get(key, String.class, "a single value");
    return text == null ? "" : text;
  }

  public float number(String key) throws BadFileException {
    String text = string(key);
    return switch (text) {
      case "", "false" -> 0;
      case "true" -> 1;
      // Tools on a system with decimal commas write them; none writes thousands separators.
      default -> parse(key, text.replace(',', '.'));
    };
  }

  /** A fraction is cut off. */
  public int integer(String key) throws BadFileException {
    return (int) number(key);
  }

  public boolean flag(String key) throws BadFileException {
    return !Set.of("", "0", "false").contains(string(key));
  }

  /** The numbers in a string such as <code>{{1,2},{3,4}}</code> or {@code 1 2 3}. */
  public float[] numbers(String key) throws BadFileException {
    String text = string(key).replaceAll("[{},\\s]+", " ").strip();
    String[] words = text.isEmpty() ? new String[0] : text.split(" ", -1);
    float[] numbers = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = parse(key, words[i]);
    }
    return numbers;
  }

  public List<String> strings(String key) throws BadFileException {
    List<?> items = get(key, List.class, "an array");
    List<String> strings = new ArrayList<>();
    for (Object item : items == null ? List.of() : items) {
      if (!(((Value) item).content() instanceof String text)) {
        throw error(key, "must hold only strings");
      }
      strings.add(text);
    }
    return strings;
  }

  public Plist dictionary(String key) throws BadFileException {
    Plist dictionary = get(key, Plist.class, "a dictionary");
    return dictionary == null ? new Plist(Map.of(), errors) : dictionary;
  }

  /** An error at the key's value, or at this dictionary if it lacks the key. */
  public BadFileException error(String key, String complaint) {
    Value value = entries.get(key);
    return (value == null ? errors : value.errors()).apply("\"" + key + "\" " + complaint);
  }

  private <T> @Nullable T get(String key, Class<T> type, String kind) throws BadFileException {
    Value value = entries.get(key);
    if (value != null && !type.isInstance(value.content())) {
      throw error(key, "must be " + kind);
    }
    return value == null ? null : type.cast(value.content());
  }

  private float parse(String key, String text) throws BadFileException {
    float number;
    try {
      number = Float.parseFloat(text);
    } catch (NumberFormatException e) {
      number = Float.NaN;
    }
    if (!Float.isFinite(number)) {
      throw error(key, "has \"" + text + "\" where a number belongs");
    }
    return number;
  }
}
