package batchscope.scenes.file;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers from text as leniently as the engine's readers do. */
public final class Numbers {
  private static final Pattern LEADING = Pattern.compile("\\s*+[-+]?\\d{1,30}+(\\.\\d{1,30}+)?");

  private Numbers() {}

  /** Empty unless all of the text is one number that a float can hold. */
  public static OptionalDouble parse(String text) {
    try {
      // Tools on a system with decimal commas write them; none writes thousands separators.
      double number = Double.parseDouble(text.replace(',', '.'));
      return Float.isFinite((float) number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    } catch (NumberFormatException notANumber) {
      return OptionalDouble.empty();
    }
  }

  /** The number that the text begins with, or else 0. */
  public static double leading(String text) {
    Matcher number = LEADING.matcher(text);
    return number.lookingAt() ? Double.parseDouble(number.group()) : 0;
  }

  /** Says that {@code text} is no number, and what is used for it. */
  public static String complaint(String text) {
    String used = BigDecimal.valueOf(leading(text)).stripTrailingZeros().toPlainString();
    return "is \"" + text + "\", which is no number, so " + used + " is used";
  }
}
