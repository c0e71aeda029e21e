package batchscope.scenes.file.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Files to write into a folder, in one {@link FileTransaction} and in the order of adding. No link
 * leads one out of the folder, and none replaces an input.
 */
public final class FileSet {
  /** The folder in which {@link OverwritePolicy#BACK_UP} keeps the user's files. */
  public static final String BACKUPS = FileTransaction.PREFIX + "replaced";

  /** Is asked for only as its file is written, so that a project need not fit in memory. */
  public interface Content {
    byte[] bytes() throws BadFileException;
  }

  /** Works out a file's content while no other writer can change it. */
  public interface Update {
    /** Null leaves the file as it is. */
    byte @Nullable [] bytes(Consumer<String> notes) throws BadFileException;
  }

  private record Output(Content content, OverwritePolicy policy) {}

  private final Path folder;
  private final Set<Path> inputs = new HashSet<>();
  private final Map<AssetPath, Output> outputs = new LinkedHashMap<>();
  private final Map<Path, Update> updates = new LinkedHashMap<>();
  private final Set<AssetPath> removals = new LinkedHashSet<>();

  /** The prefixes of the folders that list what is written in them. */
  private final List<String> listed = new ArrayList<>(List.of(""));

  public FileSet(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
  }

  public Path folder() {
    return folder;
  }

  /** Whether a name is that of one of Batchscope's own records in a folder. */
  public static boolean isReserved(AssetPath name) {
    return name.names().stream()
        .anyMatch(each -> AssetPath.folded(each).startsWith(FileTransaction.PREFIX));
  }

  /** Names files that must stay as they are, whoever wrote them. */
  public void protect(Collection<Path> files) throws BadFileException {
    for (Path file : files) {
      inputs.add(FileTrees.real(file));
    }
  }

  public void add(AssetPath name, Content content, OverwritePolicy policy) throws BadFileException {
    if (!name.isInside() || isReserved(name) || name.in(folder) == null) {
      throw new BadFileException(folder, "no file can be named " + name + " here");
    }
    if (outputs.putIfAbsent(name, new Output(content, policy)) != null) {
      throw clash(name);
    }
  }

  /** Adds a file that the user chose. It is replaced wherever it lies, after the others. */
  public void update(Path file, Update update) {
    updates.put(file, update);
  }

  /** Gives a subfolder its own list of what was written, since it will be an output folder too. */
  public void listAlsoIn(AssetPath subfolder) {
    listed.add(subfolder + "/");
  }

  /** Deletes a file of the folder, if and only if the others are written. */
  public void remove(AssetPath name) {
    removals.add(name);
  }

  /** The user's own files of which writing would keep a backup. */
  public List<Path> filesToBackUp() throws BadFileException {
    WrittenFiles written = new WrittenFiles(folder);
    List<Path> files = new ArrayList<>();
    for (Map.Entry<AssetPath, Output> output : outputs.entrySet()) {
      Path file = folder.resolve(output.getKey().text());
      byte[] present = output.getValue().policy == OverwritePolicy.BACK_UP ? contentOf(file) : null;
      if (present != null
          && !written.lists(output.getKey().text(), present)
          && !Arrays.equals(present, output.getValue().content.bytes())) {
        files.add(file);
      }
    }
    return files;
  }

  /** Writes all of the files or none, and returns what the user should know about the result. */
  public List<String> write(Progress progress) throws BadFileException {
    return write(progress, () -> {});
  }

  List<String> write(Progress progress, FileTransaction.Checkpoint checkpoint)
      throws BadFileException {
    Path real = FileTrees.real(folder);
    try (FileTransaction transaction = new FileTransaction(real, progress, checkpoint)) {
      List<String> notes = new Staging(real, transaction).stageAll(progress);
      transaction.commit();
      correctLetterCase(real).ifPresent(notes::add);
      return notes;
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }

  /**
   * Only an output folder is corrected. Among the sources, the spelling is the user's to choose.
   */
  private Optional<String> correctLetterCase(Path real) {
    if (inputs.isEmpty() || inputs.stream().anyMatch(input -> input.startsWith(real))) {
      return Optional.empty();
    }
    try {
      List<AssetPath> renamed = LetterCase.correct(folder, outputs.keySet());
      return renamed.isEmpty()
          ? Optional.empty()
          : Optional.of(
              "the letter case was corrected, for Android and iOS: "
                  + renamed.stream().map(AssetPath::text).collect(Collectors.joining(", ")));
    } catch (IOException e) {
      return Optional.of(
          "all is written, but a name has the wrong letter case for Android and iOS: "
              + e.getMessage());
    }
  }

  private BadFileException clash(AssetPath name) {
    return new BadFileException(
        folder, "two different files would be written as " + name + "; rename one");
  }

  private static byte @Nullable [] contentOf(Path file) throws BadFileException {
    requireOrdinary(file);
    return Files.exists(file) ? Limits.readEvenIfEmpty(file) : null;
  }

  private static void requireOrdinary(Path file) throws BadFileException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadFileException(file, "a folder or a device is in the way of the file to write");
    }
  }

  /** Applies the policies to what the folder holds once it is locked. */
  private final class Staging {
    private final Path realFolder;
    private final FileTransaction transaction;
    private final WrittenFiles written = new WrittenFiles(folder);
    private final List<String> backedUp = new ArrayList<>();

    /** Links can give one file two names. */
    private final Map<Path, Content> contents = new HashMap<>();

    Staging(Path realFolder, FileTransaction transaction) throws BadFileException {
      this.realFolder = realFolder;
      this.transaction = transaction;
    }

    List<String> stageAll(Progress progress) throws BadFileException {
      int done = 0;
      for (Map.Entry<AssetPath, Output> output : outputs.entrySet()) {
        progress.step("Writing " + output.getKey(), done++, outputs.size());
        stageOutput(output.getKey(), output.getValue());
      }

      List<String> notes = new ArrayList<>();
      for (Map.Entry<Path, Update> update : updates.entrySet()) {
        stageUpdate(update.getKey(), update.getValue().bytes(notes::add));
      }
      for (AssetPath name : removals) {
        stageRemoval(name);
      }
      for (String prefix : written.changed()) {
        stage(inside(realFolder.resolve(prefix)).resolve(WrittenFiles.NAME), written.bytes(prefix));
      }
      if (!backedUp.isEmpty()) {
        notes.add(
            "files that Batchscope had not written were replaced, and are kept in %s: %s"
                .formatted(folder.resolve(BACKUPS), String.join(", ", backedUp)));
      }
      return notes;
    }

    private void stageOutput(AssetPath name, Output output) throws BadFileException {
      Path target = folder.resolve(name.text());
      byte[] present = contentOf(target);
      if (present != null && output.policy == OverwritePolicy.KEEP_EXISTING) {
        return;
      }
      byte[] bytes = output.content.bytes();
      Content earlier = contents.put(FileTrees.real(target), output.content);
      if (earlier != null && !Arrays.equals(earlier.bytes(), bytes)) {
        throw clash(name);
      }
      if (Arrays.equals(present, bytes)) {
        return;
      }
      if (earlier == null) {
        if (present != null) {
          makeWay(name, present, output.policy);
        }
        stage(inside(target), bytes);
      }
      if (output.policy.isListed()) {
        written.note(listed.stream().filter(name.text()::startsWith).toList(), name.text(), bytes);
      }
    }

    private void makeWay(AssetPath name, byte[] present, OverwritePolicy policy)
        throws BadFileException {
      Path target = folder.resolve(name.text());
      if (inputs.contains(inside(target))) {
        throw new BadFileException(
            target, "this source file is part of the input; choose another folder");
      }
      if (policy == OverwritePolicy.REFUSE) {
        throw new BadFileException(target, "another file has taken this name; try again");
      }
      if (written.lists(name.text(), present)) {
        return;
      }
      if (policy == OverwritePolicy.REPLACE_OWN) {
        throw new BadFileException(
            target,
            "this is a source file that was not written here by Batchscope, or has been changed since; choose another folder");
      }
      Path backup = folder.resolve(BACKUPS).resolve(name.text());
      for (int number = 2; Files.exists(backup, NOFOLLOW_LINKS); number++) {
        backup = folder.resolve(BACKUPS).resolve(name + "." + number);
      }
      stage(inside(backup), present, target);
      backedUp.add(name.text());
    }

    private void stageUpdate(Path file, byte @Nullable [] bytes) throws BadFileException {
      Path real = FileTrees.real(file);
      if (contents.containsKey(real)) {
        throw clash(AssetPath.between(folder, file));
      }
      if (bytes != null) {
        requireOrdinary(file);
        stage(real, bytes);
        String name = AssetPath.between(folder, file).text();
        if (written.lists(name)) {
          written.note(List.of(""), name, bytes);
        }
      }
    }

    private void stageRemoval(AssetPath name) throws BadFileException {
      Path file = folder.resolve(name.text());
      if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
        throw new BadFileException(
            file, "only an ordinary file can be moved or deleted, not a link");
      }
      Path real = inside(file);
      // Where letter case is ignored, a file's new name may be its old one.
      if (contents.containsKey(real)) {
        throw clash(name);
      }
      try {
        transaction.stageRemoval(real);
      } catch (IOException e) {
        throw BadFileException.of(file, e);
      }
    }

    private Path inside(Path target) throws BadFileException {
      Path real = FileTrees.real(target);
      if (!real.startsWith(realFolder)) {
        throw new BadFileException(target, "a link would put this file outside " + folder);
      }
      OutputTarget.requireSameKind(target, real);
      return real;
    }

    private void stage(Path target, byte[] bytes) throws BadFileException {
      stage(target, bytes, target);
    }

    private void stage(Path target, byte[] bytes, Path modeSource) throws BadFileException {
      try {
        transaction.stage(target, bytes, modeSource);
      } catch (IOException e) {
        throw BadFileException.of(target, e);
      }
    }
  }
}
