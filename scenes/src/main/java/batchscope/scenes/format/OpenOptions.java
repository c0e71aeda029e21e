package batchscope.scenes.format;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.asset.map.MapClass;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a user may say about a file.
 *
 * @param root the resource folder, in place of the one that the format would find
 * @param mapClass what a {@code .tmx} opened by itself counts as
 */
public record OpenOptions(@Nullable Path root, MapClass mapClass) {
  public static final OpenOptions DEFAULT = new OpenOptions(null);

  public OpenOptions(@Nullable Path root) {
    this(root, MapClass.EXPERIMENTAL);
  }

  Assets assetsOr(ResourceRoot found) {
    return new Assets(root == null ? found : ResourceRoot.of(root));
  }
}
