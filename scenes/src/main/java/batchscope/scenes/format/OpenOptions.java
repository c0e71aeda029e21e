package batchscope.scenes.format;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.asset.SharedAssets;
import batchscope.scenes.asset.map.MapClass;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How to open a file.
 *
 * @param root the resource folder, in place of the one that the format would find
 * @param mapClass what a {@code .tmx} opened by itself counts as
 * @param shared what earlier scenes have loaded, or null to read every file afresh
 */
public record OpenOptions(@Nullable Path root, MapClass mapClass, @Nullable SharedAssets shared) {
  public static final OpenOptions DEFAULT = new OpenOptions(null);

  public OpenOptions(@Nullable Path root) {
    this(root, MapClass.EXPERIMENTAL);
  }

  public OpenOptions(@Nullable Path root, MapClass mapClass) {
    this(root, mapClass, null);
  }

  /** The search for the folder may be slow, so it is made only if none was given. */
  Assets assetsOr(Supplier<ResourceRoot> search) {
    return (shared == null ? new SharedAssets() : shared)
        .in(root == null ? search.get() : ResourceRoot.of(root));
  }
}
