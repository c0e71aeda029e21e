package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.file.SafeFiles;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.saving.SceneFile.Source;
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
public final class Snapshot {
  private final Properties fields = new Properties();

  private Snapshot() {}

  public static Snapshot of(SceneFile scene, String title) {
    Snapshot snapshot = new Snapshot();
    Properties fields = snapshot.fields;
    Source source = scene.source();
    fields.setProperty("title", title);
    fields.setProperty("scene", new String(scene.json(), UTF_8));
    fields.setProperty("resources", scene.scene().assets().root().toString());
    fields.setProperty("file", scene.file().map(Path::toString).orElse(""));
    fields.setProperty("fileHash", scene.hashOnDisk());
    fields.setProperty("source", Objects.toString(source.file(), ""));
    fields.setProperty("sourceFormat", source.format().name());
    fields.setProperty("temporary", String.valueOf(source.temporary()));
    byte[] studio = scene.studioSource();
    fields.setProperty("csd", studio == null ? "" : Base64.getEncoder().encodeToString(studio));
    return snapshot;
  }

  public static Snapshot read(Path file) throws BadFileException {
    Snapshot snapshot = new Snapshot();
    try (Reader in = Files.newBufferedReader(file)) {
      snapshot.fields.load(in);
    } catch (IOException | IllegalArgumentException e) {
      throw new BadFileException(file, "the autosave cannot be read");
    }
    return snapshot;
  }

  /** May be called on any thread. */
  public void write(Path file) throws IOException {
    SafeFiles.write(file, out -> fields.store(new OutputStreamWriter(out, UTF_8), null));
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
    try {
      boolean temporary = Boolean.parseBoolean(field("temporary"));
      Path resources = Path.of(field("resources"));
      if (temporary && !Files.isDirectory(resources)) {
        // All samples share one set of assets.
        resources = Sample.DEFAULT.temporaryCopy().resolveSibling("");
      }
      return new SceneFile(
          SceneJson.parse(from, field("scene").getBytes(UTF_8), new Assets(resources)),
          new Source(path("source"), SceneFormat.valueOf(field("sourceFormat")), temporary),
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
