package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileTransaction;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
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
   */
  record Source(@Nullable Path file, SceneFormat format) {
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
  private String hashOnDisk;

  SceneFile(
      Scene scene,
      Source source,
      byte @Nullable [] studioSource,
      @Nullable Path file,
      String hashOnDisk) {
    this.scene = scene;
    this.source = source;
    this.studioSource = studioSource;
    this.file = file;
    this.hashOnDisk = hashOnDisk;
  }

  public static SceneFile open(Path file) throws BadFileException {
    return open(file, OpenOptions.DEFAULT);
  }

  public static SceneFile open(Path file, OpenOptions options) throws BadFileException {
    FileTransaction.recover(FileTrees.folderOf(file));
    // Read first, so that a change made while the scene is being opened counts as an outside one.
    byte[] bytes = Files.isRegularFile(file) ? Limits.read(file) : new byte[0];
    Scene scene = SceneFormat.open(file, options);
    SceneFormat format = SceneFormat.of(file).orElseThrow();
    byte[] studioSource =
        switch (format) {
          case CSD -> bytes;
          case CSB -> Csb.decompile(file, bytes).getBytes(UTF_8);
          default -> null;
        };
    Source source = new Source(absolute(file), format);
    return new SceneFile(scene, source, studioSource, source.file, hash(bytes));
  }

  /** A scene that has no file yet. */
  public static SceneFile of(Scene scene) {
    return new SceneFile(scene, new Source(null, SceneFormat.SCENE_JSON), null, null, "");
  }

  /** An empty scene that has no file yet. */
  public static SceneFile empty(Assets assets) {
    Node root = new Node();
    root.set(Node.NAME, "Scene");
    Scene scene = new Scene(assets, root);
    scene.set(Scene.SIZE, new Vec2(View.DEFAULT.width(), View.DEFAULT.height()));
    return of(scene);
  }

  static String hash(byte[] bytes) {
    return UUID.nameUUIDFromBytes(bytes).toString();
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

  /** The format of {@link #file}. Without one it is {@code .scene.json}, which holds everything. */
  public SceneFormat format() {
    return file().flatMap(SceneFormat::of).orElse(SceneFormat.SCENE_JSON);
  }

  String hashOnDisk() {
    return hashOnDisk;
  }

  Source source() {
    return source;
  }

  /** The {@code .csd} text that saving patches. */
  byte @Nullable [] studioSource() {
    return studioSource;
  }

  /** Whether {@link #file} now holds something else than was last opened or saved. */
  public boolean isChangedOutside() {
    try {
      return file != null && Files.exists(file) && !hashOnDisk.equals(hash(Limits.read(file)));
    } catch (BadFileException unreadable) {
      return true;
    }
  }

  /** Takes over the path and checksum of {@code other}, as if this scene had been saved there. */
  public void takeFileOf(SceneFile other) {
    file = other.file;
    hashOnDisk = other.hashOnDisk;
  }

  /** Works out a save in the format that the target's suffix names. Nothing is written. */
  public Draft draft(Path target) throws BadFileException {
    return SavePlanner.plan(this, absolute(target));
  }

  /** Takes a snapshot of the scene now. The supplier builds a copy from it, on any thread. */
  public Supplier<SceneFile> copyLater() {
    StoredScene stored = StoredScene.of(scene);
    Assets assets = scene.assets().fresh();
    Path ownFile = file;
    String ownHash = hashOnDisk;
    return () -> new SceneFile(stored.instantiate(assets), source, studioSource, ownFile, ownHash);
  }

  /**
   * Writes a draft, whose target becomes {@link #file}. If that fails, the old file is whole.
   *
   * @return what the user should know about the result
   */
  public List<String> save(Draft draft) throws BadFileException {
    List<String> notes = draft.write(Progress.NONE);
    hashOnDisk = draft.hash();
    file = draft.target();
    return notes;
  }
}
