package batchscope.renderer.problem;

import batchscope.renderer.command.Source;
import org.jspecify.annotations.Nullable;

/**
 * A finding.
 *
 * @param code names the kind of problem, for scripts
 * @param node null where it concerns the whole scene
 * @param message the cause and the remedy, in sentences, with relative paths only
 */
public record Problem(Severity severity, String code, @Nullable Source node, String message) {
  /** A file or an atlas frame does not exist. */
  public static final String MISSING_FILE = "missing-file";

  /** A file exists, but cannot be used. */
  public static final String UNREADABLE_FILE = "unreadable-file";

  /** A file exists only under another letter case. */
  public static final String LETTER_CASE = "letter-case";

  /** A game's capture lacks something that the game drew with. */
  public static final String NOT_CAPTURED = "not-captured";

  /** The engine has a bug here that Batchscope does not copy. */
  public static final String ENGINE_DIFFERS = "engine-differs";

  /** The engine premultiplies art that already was. */
  public static final String PREMULTIPLIED_TWICE = "premultiplied-twice";
}
