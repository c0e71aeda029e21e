package batchscope.inspector.analysis;

import batchscope.renderer.text.Formatting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One named value of a command.
 *
 * @param note a few words more, or empty
 * @param was the value in the command before, or null if it is no different
 */
public record CommandFact(String name, String value, String note, @Nullable String was) {
  CommandFact(String name, String value, String note) {
    this(name, value, note, null);
  }

  CommandFact(String name, String value) {
    this(name, value, "");
  }

  CommandFact since(List<CommandFact> earlier) {
    String before =
        earlier.stream()
            .filter(fact -> fact.name.equals(name))
            .map(CommandFact::value)
            .findFirst()
            .orElse(Formatting.NONE);
    return new CommandFact(name, value, note, before.equals(value) ? null : before);
  }

  @Override
  public String toString() {
    return name + "\t" + value.replace("\n", "\n\t") + (note.isEmpty() ? "" : "\t" + note);
  }
}
