package batchscope.renderer.command;

/**
 * The node that issued a command.
 *
 * @param id lasts across runs and edits; the inner parts of a node carry its ID
 * @param name may repeat, or be empty
 */
public record Source(long id, String name) {
  /** The name, or for a node without one its ID. */
  public String label() {
    return name.isEmpty() ? "#" + id : name;
  }
}
