package batchscope.scenes.format;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a user may say about a file.
 *
 * @param root the resource folder, in place of the one that the format would find
 */
public record OpenOptions(@Nullable Path root) {
  public static final OpenOptions DEFAULT = new OpenOptions(null);

  Path rootOr(Path found) {
    return root == null ? found : root;
  }
}
