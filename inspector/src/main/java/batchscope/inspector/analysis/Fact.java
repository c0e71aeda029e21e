package batchscope.inspector.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One named value of a command.
 *
 * @param note a few words more, or empty
 * @param was the value in the command before, or null if it is no different
 */
public record Fact(String name, String value, String note, @Nullable String was) {
  Fact(String name, String value, String note) {
    this(name, value, note, null);
  }

  Fact(String name, String value) {
    this(name, value, "");
  }

  Fact since(List<Fact> earlier) {
    String before =
        earlier.stream()
            .filter(fact -> fact.name.equals(name))
            .map(Fact::value)
            .findFirst()
            .orElse(Words.NONE);
    return new Fact(name, value, note, before.equals(value) ? null : before);
  }

  @Override
  public String toString() {
    return name + "\t" + value.replace("\n", "\n\t") + (note.isEmpty() ? "" : "\t" + note);
  }
}
