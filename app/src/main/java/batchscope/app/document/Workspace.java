package batchscope.app.document;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.saving.Draft;
import batchscope.scenes.saving.SceneFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The open documents and project, kept up with their files. For JavaFX's thread. */
public final class Workspace {
  private final ReadOnlyObjectWrapper<@Nullable Document> document = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable StudioProject> project =
      new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable String> failure = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable String> note = new ReadOnlyObjectWrapper<>();
  private final ObservableList<Document> documents = FXCollections.observableArrayList();
  private final ObservableList<Document> readOnlyDocuments =
      FXCollections.unmodifiableObservableList(documents);
  private final TaskRunner loader = new TaskRunner("Reading");
  private final TaskRunner publisher = new TaskRunner("Preparing");
  private final WriteQueue writes = new WriteQueue();
  private final TaskRunner lister = new TaskRunner("Listing");
  private final DocumentWatcher follower = new DocumentWatcher(this);
  private final ProjectHistory projectHistory = new ProjectHistory(this);
  private final Consumer<Path> onOpened;
  private final Function<Frame, CompletableFuture<List<Problem>>> shaderCheck;
  private final ObservableValue<Frame> frame =
      document.flatMap(open -> open.inspection().frameProperty());
  private Runnable commitTyping = () -> {};
  private @Nullable Path projectFile;
  private int untitled;

  /**
   * A workspace with nothing open.
   *
   * @param shaderCheck finds the problems that only a GL compiler can, in its own time
   * @param onOpened is told of each file or project that the user has opened
   */
  public Workspace(
      Function<Frame, CompletableFuture<List<Problem>>> shaderCheck, Consumer<Path> onOpened) {
    this.shaderCheck = shaderCheck;
    this.onOpened = onOpened;
    frame.addListener((property, before, after) -> followNewFrame());
  }

  /** The endings of the files that can be opened. */
  public static List<String> suffixes() {
    return Stream.concat(
            Arrays.stream(SceneFormat.values()).map(SceneFormat::suffix),
            Stream.of(".ccs", Capture.EXTENSION))
        .toList();
  }

  /** Sets what turns half-typed text into an edit, before the shown scene gives way to another. */
  public void onLeaving(Runnable commit) {
    commitTyping = commit;
  }

  void commitTyping() {
    commitTyping.run();
  }

  /** In the order of their tabs. */
  public ObservableList<Document> documents() {
    return readOnlyDocuments;
  }

  /** The one that is shown. */
  public ReadOnlyObjectProperty<@Nullable Document> document() {
    return document.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<@Nullable StudioProject> project() {
    return project.getReadOnlyProperty();
  }

  /** The {@code .ccs} or folder that the open project was listed from. */
  public Path projectFile() {
    return requireNonNull(projectFile);
  }

  /** The changes to files that can be undone. Edits of a scene are in its document's history. */
  public ProjectHistory projectHistory() {
    return projectHistory;
  }

  /** What is being published, or null. */
  public ReadOnlyObjectProperty<@Nullable String> publishing() {
    return publisher.progress();
  }

  /** Where saves and exports wait their turn. */
  public WriteQueue writes() {
    return writes;
  }

  /** News that is no failure, or null. */
  public ReadOnlyObjectProperty<@Nullable String> note() {
    return note.getReadOnlyProperty();
  }

  /** What is being loaded, or null. */
  public ReadOnlyObjectProperty<@Nullable String> progress() {
    return loader.progress();
  }

  /** Why the last file could not be opened or saved, or null. */
  public ReadOnlyObjectProperty<@Nullable String> failure() {
    return failure.getReadOnlyProperty();
  }

  public void open(Path fileOrFolder) {
    open(DocumentSource.of(fileOrFolder), failure::set);
  }

  /**
   * Opens a file, or lists a project and opens its first scene. A file that is open already only
   * has its tab chosen.
   *
   * @param ifUnusable is told why, if the file itself cannot be opened
   */
  public void open(DocumentSource origin, Consumer<String> ifUnusable) {
    if (StudioProject.isProject(origin.file())) {
      run(
          loader,
          origin.name(),
          progress -> StudioProject.open(origin.file()),
          listed -> {
            projectFile = origin.file();
            project.set(listed);
            onOpened.accept(origin.file());
            listed.scenes().stream()
                .findFirst()
                .ifPresent(scene -> openFile(origin.withFile(scene), true, failure::set));
          },
          ifUnusable);
    } else {
      openFile(origin, false, ifUnusable);
    }
  }

  /** Opens a scene for a look: unless it is edited, the next one takes its tab. */
  public void preview(Path scene) {
    openFile(DocumentSource.of(scene), true, failure::set);
  }

  private void openFile(DocumentSource origin, boolean preview, Consumer<String> ifUnusable) {
    Optional<Document> already = find(origin.file());
    if (already.isPresent()) {
      cancel();
      failure.set(null);
      select(already.get());
      return;
    }
    run(
        loader,
        origin.name(),
        progress -> new Document(origin, LoadedFile.read(origin, progress), null),
        opened -> {
          // A recovered version of the file may have come first.
          find(origin.file()).ifPresentOrElse(this::select, () -> add(opened, preview));
          if (!preview) {
            onOpened.accept(origin.file());
          }
        },
        ifUnusable);
  }

  public void open(Sample sample) {
    run(
        loader,
        sample.title(),
        progress -> {
          DocumentSource copy = DocumentSource.of(sample.unpack());
          if (Capture.isCapture(copy.file())) {
            return new Document(copy, LoadedFile.read(copy, progress), sample);
          }
          SceneFile scene = SceneFile.of(SceneFormat.open(copy.file()));
          return new Document(copy, LoadedFile.of(scene, copy, "", progress), sample);
        },
        opened -> add(opened, true),
        failure::set);
  }

  /** Opens an empty scene. */
  public void create() {
    String name = ++untitled == 1 ? "Untitled" : "Untitled " + untitled;
    NewScene plan = new NewScene(document.get(), project.get());
    run(loader, name, progress -> plan.create(name), empty -> add(empty, false), failure::set);
  }

  /** Opens the unsaved edits of an earlier run, in place of their file if that is open unedited. */
  public void recover(Document recovered) {
    Optional<Document> stale =
        recovered
            .sceneFile()
            .flatMap(SceneFile::file)
            .flatMap(this::find)
            .filter(open -> !open.unsaved().get());
    recovered.history().markUnsaved();
    add(recovered, false);
    stale.ifPresent(this::close);
  }

  /** Loads the assets, on any thread. {@code name} stands in for a file that the scene lacks. */
  public static Document documentOf(SceneFile scene, String name) {
    DocumentSource origin =
        DocumentSource.of(
            scene.file().orElseGet(() -> scene.scene().assets().root().resolve(name)));
    return new Document(origin, LoadedFile.of(scene, origin, "", Progress.NONE), null);
  }

  /** Does slow work in the place of loading a file, with the same progress and Cancel. */
  public <T> void load(String name, TaskRunner.Work<T> work, Consumer<T> then) {
    run(loader, name, work, then, failure::set);
  }

  /** Shows a document that comes from no file. */
  public void add(Document opened) {
    add(opened, false);
  }

  private void add(Document opened, boolean preview) {
    commitTyping();
    List<Document> looks =
        documents.stream()
            .filter(open -> open.isPreview() && (preview || open.sample() != null))
            .toList();
    opened.setPreview(preview);
    documents.add(opened);
    select(opened);
    documents.removeAll(looks);
  }

  /** The document of a file. */
  public Optional<Document> find(Path file) {
    return documents.stream()
        .filter(open -> open.hasFile() && open.file().equals(file))
        .findFirst();
  }

  public void select(@Nullable Document next) {
    if (!Objects.equals(next, document.get())) {
      commitTyping();
      note.set(null);
      follower.stop();
      document.set(next);
    }
  }

  /** Shows the document so many tabs further on. */
  public void turn(int step) {
    select(
        documents.get(Math.floorMod(documents.indexOf(document.get()) + step, documents.size())));
  }

  /** Takes what the file holds now. Unsaved edits are lost. */
  public void reload(Document open) {
    Sample sample = open.sample();
    if (sample != null) {
      open.setPreview(true);
      open(sample);
    } else if (open.hasFile()) {
      read(open, open::replace);
    }
  }

  void read(Document open, Consumer<LoadedFile> then) {
    DocumentSource origin = open.origin();
    run(loader, open.title(), progress -> LoadedFile.read(origin, progress), then, failure::set);
  }

  /** Marks a document as saved. If the file differs from its scene, it shows the file instead. */
  public void saved(Document open, Draft draft, long state) {
    open.savedAs(draft.target(), state);
    failure.set(null);
    note.set(null);
    if (!draft.showsAsSaved()) {
      boolean lossy = !draft.losses().isEmpty();
      follower.readUnlessEdited(open, contents -> open.showSaved(contents, lossy), () -> {});
    }
    listProjectAgain();
    if (open.equals(document.get())) {
      follower.watch(open);
    }
  }

  /** For after a file has come into the project, or moved in it. */
  public void listProjectAgain() {
    Path file = projectFile;
    if (file != null) {
      lister.start(
          "the project",
          progress -> StudioProject.open(file),
          listed -> {
            if (file.equals(projectFile) && !listed.equals(project.get())) {
              project.set(listed);
            }
          },
          failure::set);
    }
  }

  /** Runs beside any loading, with its own progress and Cancel. */
  public <T> void publish(TaskRunner.Work<T> work, Consumer<T> then) {
    note.set(null);
    run(publisher, "to publish", work, then, why -> failure.set("Nothing was published: " + why));
  }

  public void cancelPublishing() {
    publisher.cancel();
  }

  /** Reads another file's frame, with the options that {@code like} was opened with. */
  public void readFrame(Path file, Document like, Consumer<Frame> then) {
    DocumentSource origin = like.origin().withFile(file);
    run(
        loader,
        origin.name(),
        progress -> LoadedFile.read(origin, progress).frame(),
        then,
        failure::set);
  }

  private <T> void run(
      TaskRunner runner,
      String name,
      TaskRunner.Work<T> work,
      Consumer<T> then,
      Consumer<String> otherwise) {
    failure.set(null);
    runner.start(name, work, then, otherwise);
  }

  public void cancel() {
    loader.cancel();
  }

  public void showFailure(@Nullable String message) {
    failure.set(message);
  }

  public void showNote(@Nullable String message) {
    note.set(message);
  }

  /** Closes without asking. The neighbouring tab comes forward. */
  public void close(Document open) {
    int index = documents.indexOf(open);
    if (open.equals(document.get())) {
      failure.set(null);
      note.set(null);
      int neighbour = index + 1 < documents.size() ? index + 1 : index - 1;
      select(neighbour < 0 ? null : documents.get(neighbour));
    }
    documents.remove(open);
  }

  /** Closes everything without asking. */
  public void closeAll() {
    cancel();
    cancelPublishing();
    select(null);
    documents.clear();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The viewport says why OpenGL fails on a frame.
  private void followNewFrame() {
    Document open = document.get();
    if (open != null && !open.inspection().isPassing()) {
      Frame shown = open.inspection().frame();
      shaderCheck.apply(shown).thenAccept(problems -> open.addProblems(shown, problems));
      follower.watch(open);
    }
  }
}
