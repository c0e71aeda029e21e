package batchscope.scenes.format.csd;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What Cocos Studio writes for a node, apart from its children: attributes, and child elements that
 * have only attributes. Both are in Studio's order, and text is not yet escaped. To save an edit,
 * patch what differs between the node's markup before it and after it.
 */
public final class NodeMarkup {
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final Map<String, Map<String, String>> elements = new LinkedHashMap<>();

  NodeMarkup() {}

  public Map<String, String> attributes() {
    return Collections.unmodifiableMap(attributes);
  }

  /** Each element's attributes, by its name. */
  public Map<String, Map<String, String>> elements() {
    return Collections.unmodifiableMap(elements);
  }

  void attribute(String name, String value) {
    attributes.put(name, value);
  }

  /** Adds an element with the attributes name, value, name, value and so on. */
  void element(String name, String... pairs) {
    Map<String, String> own = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      own.put(pairs[i], pairs[i + 1]);
    }
    elements.put(name, Collections.unmodifiableMap(own));
  }

  /** Formats a number with Studio's four decimals, or more where those would lose something. */
  public static String number(float value) {
    BigDecimal exact = new BigDecimal(Float.toString(value)).stripTrailingZeros();
    return exact.setScale(Math.max(4, exact.scale())).toPlainString();
  }

  /** Formats a derived value with just four decimals. */
  static String rounded(float value) {
    return BigDecimal.valueOf(Float.isFinite(value) ? value : 0.0)
        .setScale(4, RoundingMode.HALF_UP)
        .toPlainString();
  }
}
