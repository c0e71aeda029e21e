package batchscope.scenes.file.plist;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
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

  private final Set<String> oddities = new LinkedHashSet<>();

  Plist(Map<String, Value> entries, Function<String, BadFileException> errors) {
    this.entries = entries;
    this.errors = errors;
  }

  /** A copy in which these keys have other single values. */
  public Plist with(Map<String, ?> values) {
    Map<String, Value> changed = new LinkedHashMap<>(entries);
    values.forEach((key, value) -> changed.put(key, new Value(value.toString(), errors)));
    return new Plist(changed, errors);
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
      default -> parse(key, text);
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

  public boolean holdsArray(String key) {
    Value value = entries.get(key);
    return value != null && value.content() instanceof List;
  }

  /** Remembers that a reader met a value that it could not use, and went on without it. */
  public void noteOddity(String key, String complaint) {
    oddities.add(key + " " + complaint);
  }

  /** What was noted in this dictionary. */
  public List<String> oddities() {
    return List.copyOf(oddities);
  }

  private float parse(String key, String text) {
    OptionalDouble number = Numbers.parse(text);
    if (number.isEmpty()) {
      noteOddity(key, Numbers.complaint(text));
    }
    return (float) number.orElseGet(() -> Numbers.leading(text));
  }
}
