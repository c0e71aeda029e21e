package batchscope.scenes.asset;

import static java.util.Objects.requireNonNullElse;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.standin.StandInFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One scene's files, each loaded once, so that nodes which name the same image get the very same
 * texture. A problem with a file is told to everyone who asks for it. For one thread at a time.
 */
public final class Assets {

  /** Reads one kind of file. Keep it in a constant: it is part of the key in the cache. */
  @FunctionalInterface
  public interface Loader<T> {
    /** Files that {@code file} names come from {@code assets}, with the same {@code reporter}. */
    T load(AssetFile file, Assets assets, ProblemReporter reporter) throws BadFileException;
  }

  private record Found(String reference) {}

  private record Loaded(Loader<?> loader, AssetFile file) {}

  private final ResourceRoot root;
  private final FileFinder folder;
  private final Map<String, Path> overlay;
  private final Map<Object, Reported<?>> cache = new HashMap<>();

  private final SharedAssets shared;
  private final Map<String, Object> stamps = new LinkedHashMap<>();
  private final TextureCache images = new TextureCache(this);
  private @Nullable List<String> sheetLists;
  private long generation;
  private long reloads;
  private long requests;

  /** Cocos Studio's built-in {@code Default/} files get stand-ins where the folder lacks them. */
  public Assets(Path root) {
    this(ResourceRoot.of(root));
  }

  public Assets(ResourceRoot root) {
    this(root, Map.of(), new SharedAssets());
  }

  Assets(ResourceRoot root, Map<String, Path> overlay, SharedAssets shared) {
    this.root = root;
    this.shared = shared;
    this.folder = shared.finderIn(root.folder());
    this.overlay = overlay;
  }

  /** The same files as they are now, for another scene or thread. Any thread may call this. */
  public Assets fresh() {
    return new Assets(root, overlay, new SharedAssets());
  }

  /**
   * As if the folder held {@code files} under their keys, and had no other change. It takes over
   * what this has loaded, so it is for the same thread.
   */
  public Assets withFiles(Map<String, Path> files) {
    return new Assets(root, files, shared);
  }

  /** The names of the {@code .csi} files in the resource folder itself. */
  List<String> sheetLists() {
    if (sheetLists == null) {
      sheetLists = findSheetLists();
    }
    return sheetLists;
  }

  private List<String> findSheetLists() {
    return Stream.concat(folder.topLevelNames(), overlay.keySet().stream())
        .filter(name -> AssetPath.folded(name).endsWith(SheetList.EXTENSION))
        .filter(name -> !name.contains("/") && !name.startsWith("."))
        .distinct()
        .sorted()
        .toList();
  }

  /** The resource folder, which references are relative to. */
  public Path root() {
    return root.folder();
  }

  public ResourceRoot resourceRoot() {
    return root;
  }

  /** Whether a file is no part of the project, once links are followed. */
  public boolean isForeign(AssetFile file) {
    return !isSupplied(file) && !FileTrees.contains(root.trusted(), file.path());
  }

  /** Whether Batchscope supplies the file, in place of one that the folder lacks. */
  public boolean isSupplied(AssetFile file) {
    return !file.path().equals(new AssetPath(file.key()).in(root()));
  }

  /** The {@code Default/} path of a supplied file, by which any project finds one. */
  public @Nullable AssetPath builtInName(AssetFile file) {
    return isSupplied(file) ? StandInFiles.builtInName(new AssetPath(file.key())) : null;
  }

  /** How a scene with another resource folder names the file that {@code reference} means here. */
  public String referenceFrom(Path otherRoot, String reference) {
    AssetPath path = new AssetPath(reference);
    Path place = path.in(root());
    if (place == null || (otherRoot.equals(root()) && !path.isAbsolute())) {
      return reference;
    }
    AssetFile file = find(reference, ProblemReporter.SILENT);
    AssetPath builtInName = file == null ? null : builtInName(file);
    return requireNonNullElse(builtInName, AssetPath.between(otherRoot, place)).text();
  }

  /** Textures and atlas frames. */
  public TextureCache images() {
    return images;
  }

  /** The file that {@code reference} means, or null after reporting that there is none. */
  public @Nullable AssetFile find(String reference, ProblemReporter reporter) {
    return cached(new Found(reference), reporter, notes -> search(reference, notes));
  }

  private @Nullable AssetFile search(String reference, ProblemReporter reporter) {
    AssetFile file = folder.find(reference, reporter);
    stamps.put(reference, stamp(file));
    String key = file == null ? new AssetPath(reference).text() : file.key();
    if (overlay.containsKey(key)) {
      return new AssetFile(key, overlay.get(key));
    }
    Path standIn = file == null ? StandInFiles.find(root(), reference) : null;
    if (standIn != null) {
      return new AssetFile(reference, standIn);
    }
    if (file == null) {
      String message = reference + " does not exist. Restore the file, or choose another.";
      reporter.report(Severity.ERROR, Problem.MISSING_FILE, message);
    }
    return file;
  }

  /** The file's content, or null after reporting that it is missing or unreadable. */
  public <T> @Nullable T load(Loader<T> loader, String reference, ProblemReporter reporter) {
    AssetFile file = find(reference, reporter);
    if (file == null) {
      return null;
    }
    return cached(
        new Loaded(loader, file),
        reporter,
        notes -> {
          try {
            return loader.load(file, this, notes);
          } catch (BadFileException e) {
            String message =
                file.portableName()
                    + " cannot be read: "
                    + reasonFor(file, e).replaceFirst("\\.?$", ".");
            notes.report(Severity.ERROR, Problem.UNREADABLE_FILE, message);
            return null;
          }
        });
  }

  /** As {@link #load}, for a caller that wants the error itself. */
  public <T> T require(Loader<T> loader, AssetFile file) throws BadFileException {
    T value = load(loader, file.key(), ProblemReporter.SILENT);
    return value != null ? value : loader.load(file, this, ProblemReporter.SILENT);
  }

  /** A reader's error may quote the file, and a capture would carry a private one's text along. */
  private String reasonFor(AssetFile file, BadFileException error) {
    boolean namedAsAsset =
        !Files.isSymbolicLink(file.path())
            && AssetKind.suggestedBy(new AssetPath(file.key())) != AssetKind.OTHER;
    return namedAsAsset || !isForeign(file)
        ? error.reason()
        : "it lies outside the resource folder, and is not the kind of file that is needed";
  }

  /**
   * One value for all equal keys, until the files are reloaded: a generated texture, say. A key is
   * best a private record, so that it cannot meet another class's.
   */
  public <T> T shared(Object key, ProblemReporter reporter, Function<ProblemReporter, T> make) {
    return Objects.requireNonNull(cached(key, reporter, make));
  }

  @SuppressWarnings("unchecked") // A key's class decides its value's.
  private <T> @Nullable T cached(
      Object key, ProblemReporter reporter, Function<ProblemReporter, ? extends @Nullable T> make) {
    requests++;
    Reported<?> entry = cache.get(key);
    if (entry == null && key instanceof Loaded) {
      entry = shared.loaded.get(key);
    }
    if (entry == null) {
      long requestsBefore = requests;
      entry = Reported.of(make);
      // A loader that asked for no other file gives the same in every scene, so they can share it.
      boolean dependsOnOneFile = key instanceof Loaded && requests == requestsBefore;
      (dependsOnOneFile ? shared.loaded : cache).put(key, entry);
    }
    return (T) entry.tell(reporter);
  }

  /** Grows whenever something that was handed out is no longer current. */
  public long generation() {
    return generation;
  }

  /** How often the files have been found changed. */
  public long reloads() {
    return reloads;
  }

  void nextGeneration() {
    generation++;
  }

  /** The folders in which a change could matter, for a watcher. */
  public List<Path> folders() {
    return folder.folders();
  }

  /** The files that were asked for and have since changed or come. */
  public List<Path> changedFiles() {
    return changedReferences()
        .flatMap(reference -> Stream.ofNullable(folder.find(reference, ProblemReporter.SILENT)))
        .map(AssetFile::path)
        .toList();
  }

  /** If a file that was asked for has changed, come or gone, forgets all and returns true. */
  public boolean reloadIfChanged() {
    boolean changed =
        changedReferences().findAny().isPresent()
            || (sheetLists != null && !sheetLists.equals(findSheetLists()));
    if (changed) {
      sheetLists = null;
      cache.clear();
      shared.loaded.clear();
      stamps.clear();
      reloads++;
      images.resetSampling();
      generation++;
    }
    return changed;
  }

  private Stream<String> changedReferences() {
    folder.forgetListings();
    return stamps.entrySet().stream()
        .filter(
            old -> !old.getValue().equals(stamp(folder.find(old.getKey(), ProblemReporter.SILENT))))
        .map(Map.Entry::getKey);
  }

  private static Object stamp(@Nullable AssetFile file) {
    return file == null ? "missing" : List.of(file, FileTrees.stamp(file.path()));
  }
}
