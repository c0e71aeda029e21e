package batchscope.app.document;

import batchscope.app.inspection.InspectedFrame;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Shader;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.file.DataFolder;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.node.device.Screen;
import batchscope.scenes.node.widget.WidgetState;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.saving.SaveableEdits;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One open file: its scene, its frame and selection, and its pan and zoom. For JavaFX's thread. */
public final class Document {
  private static final Executor AFTER_A_PAUSE =
      CompletableFuture.delayedExecutor(400, TimeUnit.MILLISECONDS, Platform::runLater);

  private final ReadOnlyObjectWrapper<@Nullable Scene> scene = new ReadOnlyObjectWrapper<>();
  private final Inspection inspection = new Inspection();
  private final PanZoom panZoom = new PanZoom();
  private final ViewState viewState = new ViewState();
  private final AssetReloader reloader = new AssetReloader();
  private final Map<Shader, Shader> shaderDrafts = new HashMap<>();
  private final History history = new History();
  private final HistoryModel historyModel =
      new HistoryModel(history, this::followEdit, () -> inspection.frame().drawCount());
  private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
  private final ReadOnlyStringWrapper place = new ReadOnlyStringWrapper();
  private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();
  private final ObservableValue<String> caption =
      Bindings.when(unsaved).then("● ").otherwise("").concat(title);
  private DocumentSource origin;
  private @Nullable SceneFile sceneFile;
  private @Nullable Sample sample;
  private @Nullable LiveSource live;
  private String stamp;
  private boolean preview;

  Document(DocumentSource origin, LoadedFile contents, @Nullable Sample sample) {
    this.sample = sample;
    this.origin = origin;
    title.set(sample == null ? origin.name() : sample.title());
    stamp = contents.stamp();
    sceneFile = contents.scene();
    scene.set(sceneFile().map(SceneFile::scene).orElse(null));
    Optional.ofNullable(scene.get()).ifPresent(viewState::start);
    inspection.open(contents.frame(), contents.problems());
    place.set(hasFile() ? file().toString() : sample == null ? "Not saved yet" : "Built-in sample");
    history.listen(
        change ->
            unsaved.set(live == null && (change == History.Change.PREVIEW || !history.isSaved())));
    unsaved.subscribe((before, after) -> preview = false);
  }

  /** A document that shows the frames of a running game, and has none at first. */
  public static Document live(String title, Function<Document, LiveSource> source) {
    // The name only serves to suggest those of captures.
    Path name =
        Path.of(
            title.replaceAll("[^A-Za-z0-9_]+", "-").replaceFirst("^-?$|^-", "game")
                + Capture.EXTENSION);
    Document document =
        new Document(
            DocumentSource.of(name), new LoadedFile(null, new Frame(), List.of(), ""), null);
    document.title.set(title);
    document.place.set("A running game");
    document.live = source.apply(document);
    return document;
  }

  /** The document's path. If it has no file yet, this is its name within the resource folder. */
  public Path file() {
    return origin.file();
  }

  /** False for a running game, and for a new scene or a sample until it is saved. */
  public boolean hasFile() {
    return sceneFile == null ? live == null : sceneFile.file().isPresent();
  }

  public String title() {
    return title.get();
  }

  /** The title, with a mark while the document is unsaved. */
  public ObservableValue<String> caption() {
    return caption;
  }

  /** The file's path, or why there is none. */
  public ObservableValue<String> place() {
    return place.getReadOnlyProperty();
  }

  /** Whether closing would lose edits. */
  public ReadOnlyBooleanProperty unsaved() {
    return unsaved.getReadOnlyProperty();
  }

  /** The running game that the frames come from, if they do. */
  public Optional<LiveSource> live() {
    return Optional.ofNullable(live);
  }

  /** Empty for a capture. Its format says what the scene may hold. */
  public Optional<SceneFile> sceneFile() {
    return Optional.ofNullable(sceneFile);
  }

  /** This document's name with another suffix, in its folder unless that is the samples'. */
  public Path suggest(String suffix) {
    String name = origin.name().replaceFirst("(?i)(\\.scene)?\\.[^.]*$", "") + suffix;
    boolean inPlace = hasFile() || !DataFolder.holds(file());
    return inPlace ? file().resolveSibling(name) : Path.of(name);
  }

  /** The sample that the file is a copy of, or null for a user's own file. */
  public @Nullable Sample sample() {
    return sample;
  }

  /** Whether it was only opened for a look and never edited, so that the next may take its tab. */
  boolean isPreview() {
    return preview;
  }

  void setPreview(boolean onlyForALook) {
    preview = onlyForALook;
  }

  /** Takes a file that was just written as its own. */
  void savedAs(Path file, long state) {
    if (!file.equals(file())) {
      origin = new DocumentSource(file, OpenOptions.DEFAULT, origin.framing());
    }
    sample = null;
    preview = false;
    title.set(origin.name());
    place.set(file.toString());
    stamp = FileTrees.stamp(file);
    history.markSaved(state);
  }

  /** Null for a capture. A reload puts a new scene here. */
  public ReadOnlyObjectProperty<@Nullable Scene> scene() {
    return scene.getReadOnlyProperty();
  }

  public Inspection inspection() {
    return inspection;
  }

  public ViewState viewState() {
    return viewState;
  }

  /** The edited shaders that are drawn with, by their originals. The editor changes this map. */
  public Map<Shader, Shader> shaderDrafts() {
    return shaderDrafts;
  }

  public PanZoom panZoom() {
    return panZoom;
  }

  /** Every edit of the scene goes through here, and the frame follows. A reload clears it. */
  public History history() {
    return history;
  }

  /** The edits of the tree that this file allows. Not for a capture. */
  public StructureEdits structure() {
    return SaveableEdits.of(Objects.requireNonNull(scene.get()), file());
  }

  public HistoryModel historyModel() {
    return historyModel;
  }

  /** The selected nodes that are in the scene, the latest last. */
  public List<Node> selection() {
    Scene current = scene.get();
    return current == null ? List.of() : current.findAll(inspection.nodes());
  }

  public void select(List<? extends Node> nodes) {
    inspection.selectNodes(nodes.stream().map(Node::id).toList());
  }

  /** Records a new frame, after a change to the scene or its assets. The selection follows. */
  public void record() {
    Scene current = scene.get();
    if (current != null) {
      viewState.reframe(current, origin.framing().apply(current));
      inspect(current);
    }
  }

  /** The search for problems waits for the end of a drag, and in a large scene for a pause. */
  private void followEdit() {
    Scene current = scene.get();
    if (current == null) {
      return;
    }
    boolean passing = history.isInGesture();
    View before = viewState.view();
    if (!(passing && viewState.isFitted() && inspection.isLarge())) {
      viewState.reframe(current, origin.framing().apply(current));
    }
    if (viewState.isFitted()) {
      Vec2 after = viewState.view().origin();
      panZoom.expectShift(after.x() - before.origin().x(), after.y() - before.origin().y());
    }
    if (passing) {
      inspection.pass(current.record(viewState.pose(current)));
    } else if (inspection.isLarge()) {
      Frame frame = current.record(viewState.pose(current));
      inspection.update(frame, inspection.problems());
      AFTER_A_PAUSE.execute(() -> inspectIfShown(frame, current));
    } else {
      inspect(current);
    }
    if (!passing) {
      select(selection());
    }
  }

  private void inspectIfShown(Frame frame, Scene current) {
    if (frame.equals(inspection.frame())) {
      inspect(current);
    }
  }

  private void inspect(Scene current) {
    InspectedFrame found = InspectedFrame.of(current, viewState.pose(current));
    inspection.update(found.frame(), found.problems());
  }

  /**
   * Shows the scene once it has played so long or, for null, in its stored pose.
   *
   * @param passing whether another moment follows soon, so that the problems need not be sought
   */
  public void seek(@Nullable Float seconds, boolean passing) {
    Scene current = scene.get();
    viewState.setTime(seconds);
    if (current != null && passing) {
      inspection.pass(current.record(viewState.view()));
    } else if (current != null) {
      inspect(current);
    }
  }

  /** Gives the view in which a scene without a size is played. */
  public void frameAllMoments(View reach) {
    View before = viewState.view();
    viewState.setReach(reach);
    if (!viewState.view().equals(before)) {
      seek(viewState.time().get(), false);
    }
  }

  /** Lays the scene out for a screen of another size or, for null, for its own. */
  public void previewOn(@Nullable Screen screen) {
    viewState.setScreen(screen);
    record();
  }

  /** Shows every widget pressed, disabled, or as it is stored. */
  public void previewWidgets(WidgetState look) {
    viewState.setWidgets(look);
    record();
  }

  /** Shows the scene over a colour or, for null, over its own background. */
  public void previewOver(@Nullable Color backdrop) {
    if (viewState.setBackdrop(backdrop)) {
      record();
    }
  }

  /** Adds problems that were found later, unless another frame is shown by now. */
  void addProblems(Frame frame, List<Problem> more) {
    if (frame.equals(inspection.frame()) && !inspection.problems().containsAll(more)) {
      inspection.update(
          frame,
          Stream.concat(inspection.problems().stream(), more.stream())
              .distinct()
              .sorted(Comparator.comparing(Problem::severity))
              .toList());
    }
  }

  DocumentSource origin() {
    return origin;
  }

  /** Takes what the file holds now. The selection, pan and zoom stay. */
  void replace(LoadedFile contents) {
    history.clear();
    show(contents);
  }

  /**
   * Takes what a save has made of the scene. The steps so far belong to the scene as it was, so
   * undo and redo go back to that first.
   *
   * @param lossy whether the save dropped something, which a step of its own then brings back
   */
  void showSaved(LoadedFile contents, boolean lossy) {
    Edit back = switchTo(sceneFile().orElseThrow());
    if (lossy) {
      history.markReplaced("Changes Made in Saving", back);
    } else {
      history.markReplaced(back);
    }
    show(contents);
  }

  private Edit switchTo(SceneFile other) {
    return () -> {
      SceneFile shown = sceneFile().orElseThrow();
      other.takeFileOf(shown);
      sceneFile = other;
      scene.set(other.scene());
      return switchTo(shown);
    };
  }

  private void show(LoadedFile contents) {
    stamp = contents.stamp();
    sceneFile = contents.scene();
    scene.set(sceneFile().map(SceneFile::scene).orElse(null));
    Scene read = scene.get();
    if (read != null) {
      viewState.forgetRoom();
      viewState.reframe(read, read.currentView());
    }
    if (read == null
        || (viewState.view().equals(read.currentView()) && !viewState.isPreviewing())) {
      inspection.update(contents.frame(), contents.problems());
    } else {
      inspect(read);
    }
  }

  /** True once for each change that another program makes to the file itself. */
  boolean noticeFileChange() {
    String before = stamp;
    stamp = FileTrees.stamp(file());
    return hasFile()
        && !stamp.equals(before)
        && (sceneFile == null || sceneFile.isChangedOutside());
  }

  /** Decodes the changed images on another thread, and then shows them. */
  public void reloadChangedAssets() {
    Scene current = scene.get();
    if (current != null) {
      reloader.start(title(), current.assets(), this::record);
    }
  }
}
