package batchscope.renderer.frame;

import batchscope.renderer.command.TrianglesCommand;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * A reason why a draw did not join the one before. Materials count only between two draws of
 * triangle commands, since no other kind would merge whatever its material.
 */
public enum BreakCause {
  TEXTURE,
  BLEND,
  PROGRAM,
  /** The program is the same, but the states are separate. */
  PROGRAM_STATE,
  /** One of the two draws, or a command between them, is of a kind that does not merge. */
  COMMAND_TYPE,
  /** One of the five groups of a queue ended. */
  QUEUE_GROUP,
  /** A GroupCommand began or ended. */
  GROUP,
  SKIP_BATCHING,
  BUFFER_FULL,
  /** A game ran its queues again, as it does for each camera. */
  PASS,
  /** A game's engine began a draw although none of the rules asks for one. */
  ENGINE;

  /** Whether a scene can have this cause. Only a running game has the others. */
  public boolean arisesInScenes() {
    return this != PASS && this != ENGINE;
  }

  /** The name on the command line, such as {@code program-state}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @SuppressWarnings("EnumOrdinal") // The masks never leave memory.
  int bit() {
    return 1 << ordinal();
  }

  /** What keeps two triangle commands apart even as neighbours, as bits. */
  static int between(TrianglesCommand first, TrianglesCommand second) {
    int skips = first.skipsBatching() || second.skipsBatching() ? SKIP_BATCHING.bit() : 0;
    Integer engineId = first.material().engineId();
    if (engineId != null && engineId.equals(second.material().engineId())) {
      return skips;
    }
    return skips | MergeKey.of(first.material()).differencesFrom(MergeKey.of(second.material()));
  }

  static Set<BreakCause> setOf(int mask) {
    Set<BreakCause> causes = EnumSet.allOf(BreakCause.class);
    causes.removeIf(cause -> (mask & cause.bit()) == 0);
    return causes;
  }
}
