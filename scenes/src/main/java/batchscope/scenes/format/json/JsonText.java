package batchscope.scenes.format.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Lays plain data out as JSON for people and for diffs: a key or an item to a line, except that a
 * list of plain values stays on one.
 */
public final class JsonText {
  private final StringBuilder text = new StringBuilder();

  private JsonText() {}

  /** Ends in a line break. */
  public static String of(Object data) {
    JsonText json = new JsonText();
    json.write(data, "");
    return json.text.append('\n').toString();
  }

  private void write(Object data, String indent) {
    if (data instanceof Map<?, ?> map) {
      writeObject(map, indent);
    } else if (data instanceof List<?> list) {
      writeList(list, indent);
    } else if (data instanceof String string) {
      text.append('"').append(JsonStringEncoder.getInstance().quoteAsString(string)).append('"');
    } else if (data instanceof Float number) {
      text.append(new BigDecimal(number.toString()).stripTrailingZeros().toPlainString());
    } else {
      text.append(data);
    }
  }

  private void writeObject(Map<?, ?> map, String indent) {
    String inner = indent + "  ";
    String separator = "\n";
    text.append('{');
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      text.append(separator).append(inner);
      write(entry.getKey(), inner);
      text.append(": ");
      write(entry.getValue(), inner);
      separator = ",\n";
    }
    text.append(map.isEmpty() ? "" : "\n" + indent).append('}');
  }

  private void writeList(List<?> list, String indent) {
    boolean oneLine = list.stream().noneMatch(i -> i instanceof Map || i instanceof Collection);
    String inner = indent + "  ";
    String separator = oneLine ? "" : "\n" + inner;
    text.append('[');
    for (Object item : list) {
      text.append(separator);
      write(item, inner);
      separator = oneLine ? ", " : ",\n" + inner;
    }
    text.append(oneLine ? "" : "\n" + indent).append(']');
  }
}
