package batchscope.app.properties.model;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.property.BadValueException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Values as people type and read them, whatever the locale. */
public final class ValueText {
  private static final int MOST_ITEMS_SPELLED = 4;
  private static final Pattern GROUPED = Pattern.compile("-?\\d{1,3}([. ']\\d{3})+(\\.\\d+)?");

  private ValueText() {}

  /** Takes a sum as well as a number, and a decimal comma as well as a point. */
  public static BigDecimal number(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFKC)
            .strip()
            .replace(',', '.')
            .replace('−', '-');
    try {
      return Arithmetic.evaluate(plain).orElseGet(() -> new BigDecimal(plain));
    } catch (NumberFormatException e) {
      String quoted = "\"" + text.strip() + "\"";
      if (GROUPED.matcher(plain).matches()) {
        throw new BadValueException("write " + quoted + " without grouping its thousands");
      }
      throw new BadValueException(
          text.isBlank() ? "a number is needed" : quoted + " is not a number");
    }
  }

  /** A comma between two digits is a decimal comma, unless the numbers must be {@code whole}. */
  public static List<BigDecimal> numbers(String text, boolean whole) {
    return Arrays.stream(text.split(whole ? "[\\s;,]" : "[\\s;]|,(?!\\d)", -1))
        .filter(word -> !word.isEmpty())
        .map(ValueText::number)
        .toList();
  }

  /** Takes a colour without its # too. */
  public static String color(String text) {
    return text.strip().replaceFirst("^#?", "#");
  }

  /** The value's full text, which parses back to the same value. */
  public static String of(Object data) {
    if (data instanceof List<?> items) {
      return items.stream().map(ValueText::of).collect(Collectors.joining(", "));
    }
    return data instanceof Float number ? Formatting.exact(number) : data.toString();
  }

  /** The value's short text, for a table's cell or a closed group. */
  public static String summary(Object data) {
    if (data instanceof Map<?, ?> entries) {
      return entries.values().stream().map(ValueText::summary).collect(Collectors.joining(" · "));
    }
    if (data instanceof List<?> items
        && (items.isEmpty()
            || items.size() > MOST_ITEMS_SPELLED
            || !(items.get(0) instanceof Number))) {
      return Formatting.count(items.size(), "item");
    }
    return of(data);
  }
}
