package batchscope.app.document;

import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.studio.StudioProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The open document and project, kept up with their files. For JavaFX's thread. */
public final class Workspace {
  private final ReadOnlyObjectWrapper<@Nullable Document> document = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable StudioProject> project =
      new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable String> failure = new ReadOnlyObjectWrapper<>();
  private final Loader loader = new Loader();
  private final Function<Frame, CompletableFuture<List<Problem>>> shaderCheck;
  private final ObservableValue<Frame> frame =
      document.flatMap(open -> open.inspection().frameProperty());
  private @Nullable FolderWatcher watcher;

  /** {@code shaderCheck} finds the problems that only a GL compiler can, in its own time. */
  public Workspace(Function<Frame, CompletableFuture<List<Problem>>> shaderCheck) {
    this.shaderCheck = shaderCheck;

    frame.addListener((property, before, after) -> followNewFrame());
  }

  /** The endings of the files that can be opened. */
  public static List<String> suffixes() {
    return Stream.concat(
            Arrays.stream(SceneFormat.values()).map(SceneFormat::suffix),
            Stream.of(".ccs", Capture.EXTENSION))
        .toList();
  }

  public ReadOnlyObjectProperty<@Nullable Document> document() {
    return document.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<@Nullable StudioProject> project() {
    return project.getReadOnlyProperty();
  }

  /** What is being loaded, or null. */
  public ReadOnlyObjectProperty<@Nullable String> progress() {
    return loader.progress();
  }

  /** Why the last file could not be opened, or null. */
  public ReadOnlyObjectProperty<@Nullable String> failure() {
    return failure.getReadOnlyProperty();
  }

  public void open(Path fileOrFolder) {
    open(Origin.of(fileOrFolder), failure::set);
  }

  /**
   * Opens a file, or lists a project and opens its first scene. What is open stays so until that
   * has worked.
   *
   * @param ifUnusable is told why, if the file itself cannot be opened
   */
  public void open(Origin origin, Consumer<String> ifUnusable) {
    if (StudioProject.isProject(origin.file())) {
      load(
          origin.name(),
          progress -> StudioProject.open(origin.file()),
          listed -> {
            project.set(listed);
            listed.scenes().stream()
                .findFirst()
                .ifPresent(scene -> open(origin.withFile(scene), failure::set));
          },
          ifUnusable);
    } else {
      load(
          origin.name(),
          progress -> new Document(origin, Contents.read(origin, progress), null),
          this::show,
          ifUnusable);
    }
  }

  public void open(Sample sample) {
    load(
        sample.title(),
        progress -> {
          Origin copy = Origin.of(sample.temporaryCopy());
          return new Document(copy, Contents.read(copy, progress), sample);
        },
        this::show,
        failure::set);
  }

  public void reload(Document open) {
    Origin origin = open.origin();
    load(open.title(), progress -> Contents.read(origin, progress), open::replace, failure::set);
  }

  /** Reads another file's frame, with the options that {@code like} was opened with. */
  public void readFrame(Path file, Document like, Consumer<Frame> then) {
    Origin origin = like.origin().withFile(file);
    load(origin.name(), progress -> Contents.read(origin, progress).frame(), then, failure::set);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled here.
  private <T> void load(
      String name, Loader.Work<T> work, Consumer<T> then, Consumer<String> otherwise) {
    failure.set(null);
    loader
        .start(name, work)
        .whenComplete(
            (value, error) -> {
              if (error == null) {
                then.accept(value);
              } else if (error instanceof IOException) {
                otherwise.accept(String.valueOf(error.getMessage()));
              }
            });
  }

  public void cancel() {
    loader.cancel();
  }

  public void showFailure(@Nullable String message) {
    failure.set(message);
  }

  public void closeDocument() {
    cancel();
    failure.set(null);
    show(null);
  }

  private void show(@Nullable Document next) {
    if (watcher != null) {
      watcher.close();
      watcher = null;
    }
    document.set(next);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The viewport says why OpenGL fails on a frame.
  private void followNewFrame() {
    Document open = document.get();
    if (open != null) {
      Frame shown = open.inspection().frame();
      shaderCheck.apply(shown).thenAccept(problems -> open.addProblems(shown, problems));
      watch(open);
    }
  }

  private void watch(Document open) {
    try {
      if (watcher == null) {
        watcher = new FolderWatcher(() -> Platform.runLater(() -> followDisk(open)));
      }
      if (watcher.watch(open.folders())) {
        // A file may have changed between its being read and its being watched.
        Platform.runLater(() -> followDisk(open));
      }
    } catch (IOException e) {
      failure.set(
          "Changes on disk will not be noticed (" + e.getMessage() + "). Use File > Reload.");
    }
  }

  private void followDisk(Document watched) {
    if (!watched.equals(document.get())) {
      return;
    }
    // A reload must not take the place of a file that the user is waiting for.
    if (progress().get() == null && watched.noticeFileChange()) {
      reload(watched);
    } else {
      watched.reloadChangedAssets();
      watch(watched);
    }
  }
}
