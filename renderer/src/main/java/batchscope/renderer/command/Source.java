package batchscope.renderer.command;

import org.jspecify.annotations.Nullable;

/**
 * The node that issued a command.
 *
 * @param id lasts across runs and edits, or for a game's node as long as that node; the inner parts
 *     of a node carry its ID
 * @param name may repeat, or be empty
 * @param alias what to call a game's node that has no name, such as its class and texture; or empty
 */
public record Source(long id, String name, String alias, Certainty certainty) {
  /** Stands for the node of a game's command that none could be found for. */
  public static final Source UNKNOWN = new Source(0, "", "unknown node", Certainty.UNKNOWN);

  /** How sure it is that this node issued the command. */
  public enum Certainty {
    KNOWN,
    /** It is the likeliest node, by its transform or by the commands on either side. */
    INFERRED,
    UNKNOWN
  }

  public Source(long id, String name) {
    this(id, name, "", Certainty.KNOWN);
  }

  public Source inferred() {
    return new Source(id, name, alias, Certainty.INFERRED);
  }

  /** The node alone, which is the same for its known commands and its inferred ones. */
  public Source node() {
    return certainty == Certainty.INFERRED ? new Source(id, name, alias, Certainty.KNOWN) : this;
  }

  /** The name, or for a node without one its alias. Null if the node is not known. */
  public @Nullable String nameOrAlias() {
    if (certainty == Certainty.UNKNOWN) {
      return null;
    }
    return name.isEmpty() ? alias : name;
  }

  /** The name, the alias or else the ID, with a mark if the node is inferred. */
  public String label() {
    String called = name.isEmpty() ? alias : name;
    return (called.isEmpty() ? "#" + id : called)
        + (certainty == Certainty.INFERRED ? " (inferred)" : "");
  }
}
