package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.file.AtomicFiles;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.ResourceRoots;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.saving.SceneFile.Source;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * An unsaved scene with all that it takes to save it later just as it would be saved now: the text
 * that it came from, and what its file held. It is for this machine only, as its paths are
 * absolute.
 */
public final class AutosaveSnapshot {

  private final Properties fields = new Properties();

  /** What is slow to put into the fields, until that is done. */
  private @Nullable Bulk bulk;

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
  private record Bulk(StoredScene scene, byte @Nullable [] studioSource) {}

  private AutosaveSnapshot() {}

  /** For the thread that owns the scene. It only notes the values, and leaves the rest to later. */
  public static AutosaveSnapshot of(SceneFile scene, String title) {
    AutosaveSnapshot snapshot = new AutosaveSnapshot();
    Properties fields = snapshot.fields;
    Source source = scene.source();
    fields.setProperty("title", title);
    fields.setProperty("resources", scene.scene().assets().root().toString());
    fields.setProperty("file", scene.file().map(Path::toString).orElse(""));
    fields.setProperty("fileHash", scene.hashOnDisk());
    fields.setProperty("source", Objects.toString(source.file(), ""));
    fields.setProperty("sourceFormat", source.format().name());
    fields.setProperty("trusted", scene.scene().assets().resourceRoot().trusted().toString());
    snapshot.bulk = new Bulk(StoredScene.of(scene.scene()), scene.studioSource());
    return snapshot;
  }

  private synchronized void complete() {
    if (bulk == null) {
      return;
    }
    fields.setProperty("scene", SceneJson.write(bulk.scene, "", PathMapper.UNCHANGED));
    byte[] studio = bulk.studioSource;
    fields.setProperty("csd", studio == null ? "" : Base64.getEncoder().encodeToString(studio));
    bulk = null;
  }

  public static AutosaveSnapshot read(Path file) throws BadFileException {
    AutosaveSnapshot snapshot = new AutosaveSnapshot();
    try (Reader in = Files.newBufferedReader(file)) {
      snapshot.fields.load(in);
    } catch (IOException | IllegalArgumentException e) {
      throw new BadFileException(file, "the autosave cannot be read");
    }
    return snapshot;
  }

  /** May be called on any thread. */
  public void write(Path file) throws IOException {
    complete();
    AtomicFiles.write(file, out -> fields.store(new OutputStreamWriter(out, UTF_8), null));
  }

  public String title() {
    return field("title");
  }

  /** The file that the scene was last opened from or saved to. */
  public Optional<Path> file() {
    return Optional.ofNullable(path("file"));
  }

  /**
   * The scene again.
   *
   * @param from the snapshot's file, for errors
   */
  public SceneFile restore(Path from) throws IOException {
    complete();
    try {
      Path resources = Path.of(field("resources"));
      Path source = path("source");
      Path trusted = path("trusted");
      boolean isFirstFormat = trusted == null;
      ResourceRoot root =
          trusted != null
              ? new ResourceRoot(resources, trusted)
              : ResourceRoots.claimedBy(
                  source != null ? source : resources.resolve("untitled"), resources);
      Scene scene = SceneJson.parse(from, field("scene").getBytes(UTF_8), new Assets(root));
      return new SceneFile(
          isFirstFormat ? AutosaveMigration.migrate(scene, fields) : scene,
          new Source(
              Boolean.parseBoolean(field("temporary")) ? null : source,
              SceneFormat.valueOf(field("sourceFormat"))),
          field("csd").isEmpty() ? null : Base64.getDecoder().decode(field("csd")),
          path("file"),
          field("fileHash"));
    } catch (IllegalArgumentException e) {
      throw new BadFileException(from, "the autosave is damaged");
    }
  }

  private String field(String key) {
    return fields.getProperty(key, "");
  }

  private @Nullable Path path(String key) {
    return field(key).isEmpty() ? null : Path.of(field(key));
  }
}
