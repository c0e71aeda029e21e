package batchscope.scenes.saving;

import static java.util.Objects.requireNonNullElse;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.DataFolder;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the autosaves that have no {@code trusted} field. Their samples lay in temporary folders,
 * whose files they hold. Those move into the data folder.
 */
final class AutosaveMigration {
  /** Followed by a file's path, the key of its bytes. */
  private static final String ASSET = "asset ";

  private static final Pattern IN_SAMPLE =
      Pattern.compile("(?s).*/(batchscope-sample-\\d+)(?:/(.*))?");

  /** The names of the temporary folders whose files the autosave holds. */
  private final Set<String> held = new HashSet<>();

  private final Path recovered = DataFolder.ofThisUser().resolve("recovered");

  private AutosaveMigration() {}

  static Scene migrate(Scene scene, Properties fields) throws BadFileException {
    AutosaveMigration migration = new AutosaveMigration();
    migration.unpack(fields);
    Path oldRoot = scene.assets().root();
    Path root = migration.moved(oldRoot);
    return StoredScene.of(scene)
        .instantiate(
            root.equals(oldRoot) ? scene.assets() : new Assets(root),
            (kind, path) -> {
              Path file = new AssetPath(path).in(oldRoot);
              return file == null || migration.moved(file).equals(new AssetPath(path).in(root))
                  ? path
                  : AssetPath.between(root, migration.moved(file)).text();
            });
  }

  private void unpack(Properties fields) throws BadFileException {
    FileSet files = new FileSet(recovered);
    for (String key : fields.stringPropertyNames()) {
      Matcher file = IN_SAMPLE.matcher(AssetPath.slashed(key));
      if (key.startsWith(ASSET) && file.matches() && !FileSet.isReserved(new AssetPath(key))) {
        byte[] bytes = Base64.getDecoder().decode(fields.getProperty(key));
        files.add(
            new AssetPath(file.group(1) + "/" + file.group(2)),
            () -> bytes,
            OverwritePolicy.KEEP_EXISTING);
        held.add(file.group(1));
      }
    }
    if (!held.isEmpty()) {
      files.write(Progress.NONE);
    }
  }

  /** A folder that had gone before the autosave was written held the samples' own assets. */
  private Path moved(Path path) {
    Matcher file = IN_SAMPLE.matcher(AssetPath.slashed(path.toString()));
    if (!file.matches() || path.startsWith(recovered)) {
      return path;
    }
    Path folder =
        held.contains(file.group(1)) ? recovered.resolve(file.group(1)) : DataFolder.samples();
    return folder.resolve(requireNonNullElse(file.group(2), ""));
  }
}
