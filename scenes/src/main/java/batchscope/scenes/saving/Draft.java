package batchscope.scenes.saving;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.file.SafeFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.publish.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A save that is worked out but not yet written, so that a user can be told its cost first. */
public final class Draft {
  /** Writes the target, and returns what the user should know about it. */
  interface Writing {
    List<String> write(Progress progress) throws IOException;
  }

  private final Path target;
  private final List<String> losses;
  private final Map<Path, Path> copies = new TreeMap<>();
  private final boolean sameAssets;
  private final Writing writing;

  /**
   * @param wanted the assets to copy, by their new places
   * @param sameAssets whether the target will use the very files that the scene uses now
   */
  Draft(
      Path target, List<String> losses, Map<Path, Path> wanted, boolean sameAssets, Writing writing)
      throws BadFileException {
    this.target = target;
    this.writing = writing;
    this.sameAssets = sameAssets;
    this.losses = new ArrayList<>(losses);
    for (Map.Entry<Path, Path> copy : wanted.entrySet()) {
      Path place = copy.getKey();
      if (isInTheWay(place, copy.getValue())) {
        this.losses.add(
            "the use of %s, since a different %s is there and is not replaced"
                .formatted(copy.getValue(), place));
      } else if (!Files.exists(place)) {
        copies.put(place, copy.getValue());
      }
    }
  }

  /** Whether {@code place} holds something else than {@code asset}. */
  static boolean isInTheWay(Path place, Path asset) throws BadFileException {
    try {
      return Files.exists(place) && Files.mismatch(place, asset) >= 0;
    } catch (IOException e) {
      throw BadFileException.of(place, e);
    }
  }

  public Path target() {
    return target;
  }

  /** Whether the scene as it is stands for the saved file. If not, an editor should open that. */
  public boolean showsAsSaved() {
    return sameAssets && losses.isEmpty();
  }

  /** All that the target will lack, a line for each kind of thing. */
  public List<String> losses() {
    return List.copyOf(losses);
  }

  /**
   * Copies the assets, and then replaces the target in one step. If anything fails, the old file is
   * whole. The scene is not touched, so this may run on any thread.
   *
   * @return what the user should know about the result
   */
  public List<String> write(Progress progress) throws BadFileException {
    List<Path> copied = new ArrayList<>();
    try {
      for (Map.Entry<Path, Path> copy : copies.entrySet()) {
        Files.createDirectories(requireNonNull(copy.getKey().getParent()));
        SafeFiles.write(copy.getKey(), out -> Files.copy(copy.getValue(), out));
        copied.add(copy.getKey());
      }
      List<String> notes = new ArrayList<>(writing.write(progress));
      SafeFiles.sweep(target.resolveSibling(""));
      if (!copied.isEmpty()) {
        notes.add(
            "copied " + copied.size() + (copied.size() == 1 ? " asset" : " assets") + " with it");
      }
      return notes;
    } catch (IOException e) {
      copied.forEach(copy -> copy.toFile().delete());
      throw BadFileException.of(target, e);
    }
  }
}
