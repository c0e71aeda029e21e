package batchscope.renderer.frame;

import batchscope.renderer.command.Source;
import java.util.Map;

/**
 * A node of a running game's tree.
 *
 * @param parent its parent's place in {@link GameRecord#nodes}, or -1 for a root
 * @param identity tells it from a later node at the same address, or 0 if the game gave none
 * @param className such as {@code Sprite}
 * @param visible its own flag, whatever its parents' are
 * @param role why it hangs under its parent, such as {@code stencil}; empty for an ordinary child
 * @param properties its position, colour and so on, by name and as text
 */
public record GameNode(
    Source source,
    int parent,
    long identity,
    String className,
    int tag,
    boolean visible,
    int localZ,
    String role,
    Map<String, String> properties) {
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** A node's {@link Source#id}. A later node at the same address has another. */
  public static long idOf(long address, long identity) {
    return address + SPREAD * identity;
  }

  /** Where it lay in the game's memory. */
  public long address() {
    return source.id() - SPREAD * identity;
  }
}
