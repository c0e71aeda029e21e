package batchscope.renderer.frame;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The batching rules of the engine that drew a frame.
 *
 * @param name with its version, in the engine's own words
 * @param mergesBy what two commands' shaders must share, besides texture and blend function
 * @param vertexLimit the most vertices that it queues before it flushes
 * @param indexLimit the same for indices
 * @param quirks the traps to look for in its frames
 */
public record Engine(
    String name, MergeRule mergesBy, int vertexLimit, int indexLimit, Set<Quirk> quirks) {

  /** The engine that scene files are batched for: Cocos2d-x 3.17.2. */
  public static final Engine OF_SCENES =
      new Engine(
          "cocos2d-x-3.17.2",
          MergeRule.PROGRAM_STATE,
          Frame.VBO_SIZE,
          Frame.INDEX_VBO_SIZE,
          EnumSet.allOf(Quirk.class));

  private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})");
  private static final int FIRST_MINOR_WITH_STATE_IN_ID = 14;

  /** The part of a material ID that stands for the shaders. */
  public enum MergeRule {
    /** Up to 3.13. A state with uniforms of its own is never batched. */
    PROGRAM,
    /** From 3.14 to 3.17: the program state's address. */
    PROGRAM_STATE,
    /** In 4.0. A custom program is not batched until the game updates its material ID. */
    PROGRAM_TYPE,
    /** In Axmol: a built-in program's ID, or a hash of a custom program's uniforms. */
    BATCH_ID
  }

  /** A way in which an engine does what its user cannot have meant. */
  public enum Quirk {
    /** Engine bugs that Batchscope does not reproduce, so that the game looks different. */
    UNCOPIED_BUGS,

    /**
     * A batch's shader gets the MV of its last command, although its vertices are already in world
     * space.
     */
    BATCH_GETS_MV
  }

  public Engine {
    quirks = Set.copyOf(quirks);
  }

  /**
   * The rules of a running game's engine, by what it calls itself, such as {@code
   * cocos2d-x-3.17.2}.
   */
  public static Engine named(String name) {
    MergeRule rule = ruleOf(name);
    Set<Quirk> quirks =
        rule == MergeRule.PROGRAM || rule == MergeRule.PROGRAM_STATE
            ? Set.of(Quirk.BATCH_GETS_MV)
            : Set.of();
    return new Engine(name, rule, Frame.VBO_SIZE, Frame.INDEX_VBO_SIZE, quirks);
  }

  private static MergeRule ruleOf(String name) {
    if (name.toLowerCase(Locale.ROOT).contains("axmol")) {
      return MergeRule.BATCH_ID;
    }
    Matcher version = VERSION.matcher(name);
    if (!version.find()) {
      return MergeRule.PROGRAM_STATE;
    }
    if (Integer.parseInt(version.group(1)) >= 4) {
      return MergeRule.PROGRAM_TYPE;
    }
    return Integer.parseInt(version.group(2)) < FIRST_MINOR_WITH_STATE_IN_ID
        ? MergeRule.PROGRAM
        : MergeRule.PROGRAM_STATE;
  }
}
