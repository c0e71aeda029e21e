package batchscope.app.suggestion;

import batchscope.app.dialog.Dialogs;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.text.TextOptions;
import batchscope.scenes.project.ProjectChange;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps the optimiser's findings up with the open document. For JavaFX's thread. */
public final class SuggestionsModel {
  /** How long a scene must stay unchanged before it is searched without being asked. */
  static final Duration QUIET = Duration.seconds(1);

  /** Copying a scene for the search holds JavaFX up, so a larger one waits to be asked. */
  private static final int MOST_NODES_UNASKED = 3000;

  private final Workspace workspace;
  private final Dialogs dialogs;
  private final ObjectProperty<TextOptions> text = new SimpleObjectProperty<>(TextOptions.DEFAULT);
  private final TaskRunner worker = new TaskRunner("Reading");
  private final PauseTransition quiet = new PauseTransition(QUIET);
  private final ObservableValue<Frame> frame;
  private final BooleanProperty reorders = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable OptimizerResult> findings = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable String> failure = new SimpleObjectProperty<>();

  public SuggestionsModel(Workspace workspace, Dialogs dialogs) {
    this.workspace = workspace;
    this.dialogs = dialogs;
    text.subscribe((before, after) -> search());
    frame = workspace.document().flatMap(open -> open.inspection().frameProperty());
    frame.subscribe((before, after) -> outdate());
    // Another format allows other changes, and new files are named after the scene.
    workspace.document().flatMap(Document::place).subscribe((before, after) -> outdate());
    reorders.subscribe((before, after) -> search());
    quiet.setOnFinished(event -> searchIfSmall());
  }

  /** Null until a search of the scene as it is now has ended. */
  ObservableValue<@Nullable OptimizerResult> findings() {
    return findings;
  }

  /** What is being done, or null. */
  ObservableValue<@Nullable String> activity() {
    return worker.progress();
  }

  /** Why the last search or change failed, or null. */
  ObservableValue<@Nullable String> failure() {
    return failure;
  }

  ObservableValue<Boolean> hasDocument() {
    return workspace.document().map(open -> true).orElse(false);
  }

  AdviceModel adviceOn(Document capture) {
    return new AdviceModel(capture, workspace, dialogs);
  }

  /** Whether a search may start by itself in a moment. */
  ObservableValue<Boolean> isDue() {
    return quiet.statusProperty().map(status -> status == Animation.Status.RUNNING);
  }

  ObjectProperty<TextOptions> text() {
    return text;
  }

  Dialogs dialogs() {
    return dialogs;
  }

  BooleanProperty reorders() {
    return reorders;
  }

  private @Nullable Scene scene() {
    Document open = workspace.document().get();
    return open == null ? null : open.scene().get();
  }

  private void outdate() {
    cancel();
    findings.set(null);
    failure.set(null);
    if (scene() != null && !workspace.document().get().inspection().isPassing()) {
      quiet.playFromStart();
    }
  }

  private void searchIfSmall() {
    Scene scene = scene();
    Document open = workspace.document().get();
    // A pointer may rest in the middle of a drag, whose end brings a new frame.
    boolean dragging = open != null && open.history().isInGesture();
    if (scene != null && !dragging && scene.root().subtree().count() <= MOST_NODES_UNASKED) {
      search();
    }
  }

  /** Searches, unless that has been done or is being done. */
  void ensure() {
    if (findings.get() == null && activity().getValue() == null) {
      search();
    }
  }

  void search() {
    Document open = workspace.document().get();
    Scene scene = scene();
    if (open == null || scene == null) {
      return;
    }
    findings.set(null);
    OptimizerInput input =
        OptimizerInput.of(scene, open.file(), scene.currentView().playingFrom(null));
    OptimizerOptions options =
        new OptimizerOptions(
            reorders.get() ? Set.of(ChangeKind.REORDER) : Set.of(),
            OptimizerOptions.DEFAULT.maxSide(),
            List.of(),
            text.get());
    String key = input.scenes().get(0).key();
    run(
        open,
        progress ->
            OptimizerResult.search(
                input, options, progress, optimizer -> OptimizerResult.of(optimizer, key)),
        findings::set);
  }

  /** Writes the files, and then changes the scene in one step. */
  void apply(Suggestion suggestion) {
    Document open = workspace.document().get();
    Scene scene = scene();
    if (open == null || scene == null) {
      return;
    }
    ProjectChange files = suggestion.patch().files();
    run(
        open,
        progress -> {
          files.apply(progress);
          return suggestion;
        },
        written -> {
          // The scene's assets remember what their folders held.
          scene.assets().reloadIfChanged();
          open.history()
              .perform(
                  "Optimise",
                  Edit.all(
                      List.of(
                          written.patch().editOf(scene),
                          () -> rewriting(open, files.reversed(), files))));
        });
  }

  /**
   * The edit that undoes or redoes a suggestion's files. New fonts stay, since the scene may have
   * been saved with them.
   */
  private Edit rewriting(Document open, ProjectChange change, ProjectChange opposite) {
    return () -> {
      workspace
          .writes()
          .run(
              open.title(),
              progress -> {
                change.keepingArt().apply(progress);
                return change;
              },
              done -> open.reloadChangedAssets(),
              workspace::showFailure);
      return rewriting(open, /* change= */ opposite, /* opposite= */ change);
    };
  }

  void cancel() {
    quiet.stop();
    worker.cancel();
  }

  private <T> void run(Document open, TaskRunner.Work<T> work, Consumer<T> then) {
    quiet.stop();
    failure.set(null);
    worker.start(open.title(), work, then, failure::set);
  }
}
