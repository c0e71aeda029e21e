package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.csb.Csb;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.tree.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A scene with the file that it came from and the one that it was last saved to. To save, make a
 * {@link #draft}, show its losses, and {@link #save} it. For the thread that owns the scene.
 */
public final class SceneFile {
  /**
   * Where a scene came from. Saving never changes this.
   *
   * @param file null for a scene made from nothing
   * @param temporary whether the resource folder goes when the program ends, as a sample's does
   */
  record Source(@Nullable Path file, SceneFormat format, boolean temporary) {
    /** Whether it is a {@code .scene.json} whose paths do not start at its own folder. */
    boolean namesItsFolder(Path resources) {
      return format == SceneFormat.SCENE_JSON
          && file != null
          && !resources.equals(file.resolveSibling(""));
    }
  }

  private final Scene scene;
  private final Source source;
  private final byte @Nullable [] studioSource;
  private @Nullable Path file;
  private byte[] onDisk;

  private SceneFile(Scene scene, Source source, byte[] bytes) throws BadFileException {
    this.scene = scene;
    this.source = source;
    file = source.temporary ? null : source.file;
    onDisk = bytes;
    studioSource =
        switch (source.format) {
          case CSD -> bytes;
          case CSB -> Csb.decompile(requireNonNull(source.file), bytes).getBytes(UTF_8);
          default -> null;
        };
  }

  public static SceneFile open(Path file) throws BadFileException {
    return open(file, OpenOptions.DEFAULT);
  }

  public static SceneFile open(Path file, OpenOptions options) throws BadFileException {
    return open(file, options, false);
  }

  /** Opens a scene from a temporary folder. It has no file yet, and saving copies its assets. */
  public static SceneFile openTemporary(Path file) throws BadFileException {
    return open(file, OpenOptions.DEFAULT, true);
  }

  private static SceneFile open(Path file, OpenOptions options, boolean temporary)
      throws BadFileException {
    // Read first, so that a change made while the scene is being opened counts as an outside one.
    byte[] bytes = Files.isRegularFile(file) ? Limits.read(file) : new byte[0];
    Scene scene = SceneFormat.open(file, options);
    SceneFormat format = SceneFormat.of(file).orElseThrow();
    return new SceneFile(scene, new Source(absolute(file), format, temporary), bytes);
  }

  /** A scene that has no file yet. */
  public static SceneFile of(Scene scene) throws BadFileException {
    return new SceneFile(scene, new Source(null, SceneFormat.SCENE_JSON, false), new byte[0]);
  }

  private static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  public Scene scene() {
    return scene;
  }

  /** The file last opened or saved, if there is one. */
  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** That of {@link #file}, or else the one that holds everything. */
  public SceneFormat format() {
    return file().flatMap(SceneFormat::of).orElse(SceneFormat.SCENE_JSON);
  }

  Source source() {
    return source;
  }

  /** The {@code .csd} text that saving patches. */
  byte @Nullable [] studioSource() {
    return studioSource;
  }

  /** The scene as it is now, with nothing dropped and no path rewritten. */
  byte[] snapshot() {
    return SceneJson.write(scene, UnaryOperator.identity()).getBytes(UTF_8);
  }

  /** Whether {@link #file} now holds something else than was last opened or saved. */
  public boolean isChangedOutside() {
    try {
      return file != null && Files.exists(file) && !Arrays.equals(onDisk, Limits.read(file));
    } catch (BadFileException unreadable) {
      return true;
    }
  }

  /** Works out a save in the format that the target's suffix names. Nothing is written. */
  public Draft draft(Path target) throws BadFileException {
    return Drafts.of(this, absolute(target));
  }

  /**
   * Writes a draft, whose target becomes {@link #file}. If that fails, the old file is whole.
   *
   * @return what the user should know about the result
   */
  public List<String> save(Draft draft) throws BadFileException {
    List<String> notes = draft.write();
    onDisk = Limits.read(draft.target());
    file = draft.target();
    return notes;
  }
}
