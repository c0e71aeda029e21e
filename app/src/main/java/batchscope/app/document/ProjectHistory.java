package batchscope.app.document;

import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.project.ProjectChange;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Makes changes to the open project's files, and takes them back. For JavaFX's thread. */
public final class ProjectHistory {
  /** Takes a change back, and then runs {@code then}; or tells {@code otherwise} why it did not. */
  public interface Undo {
    void run(Runnable then, Consumer<String> otherwise);
  }

  private record Done(String name, Object change, Undo undo) {}

  private final Workspace workspace;
  private final ObservableList<Done> done = FXCollections.observableArrayList();

  ProjectHistory(Workspace workspace) {
    this.workspace = workspace;
    workspace
        .project()
        .map(StudioProject::resources)
        .subscribe(
            (before, after) -> {
              if (!Objects.equals(before, after)) {
                done.clear();
              }
            });
  }

  /** Words such as "Undo Optimise All". */
  public ObservableValue<String> undoName() {
    return Bindings.createStringBinding(
        () -> done.isEmpty() ? "Undo Project Change" : "Undo " + done.get(done.size() - 1).name,
        done);
  }

  public ObservableValue<Boolean> canUndo() {
    return Bindings.isNotEmpty(done);
  }

  /** {@code otherwise} is told why nothing was changed. */
  public void perform(
      String name, ProjectChange change, Runnable then, Consumer<String> otherwise) {
    write(
        name,
        change,
        () -> {
          ProjectChange back = change.reversed();
          remember(name, change, (undone, refused) -> write("the project", back, undone, refused));
          then.run();
        },
        otherwise);
  }

  /** Makes a step of a change that has been written already. */
  public void remember(String name, Object change, Undo undo) {
    done.add(new Done(name, change, undo));
  }

  public void undo(Runnable then, Consumer<String> otherwise) {
    undo(done.get(done.size() - 1).change, then, otherwise);
  }

  /** Takes one change back, unless a later one has changed its files. */
  public void undo(Object change, Runnable then, Consumer<String> otherwise) {
    Optional<Done> step = done.stream().filter(each -> each.change.equals(change)).findFirst();
    if (step.isEmpty()) {
      otherwise.accept("This has been undone already.");
      return;
    }
    step.get()
        .undo
        .run(
            () -> {
              done.remove(step.get());
              then.run();
            },
            otherwise);
  }

  private void write(String name, ProjectChange change, Runnable then, Consumer<String> otherwise) {
    Optional<Document> unsaved =
        workspace.documents().stream()
            .filter(open -> open.unsaved().get() && change.files().contains(open.file()))
            .findFirst();
    if (unsaved.isPresent()) {
      otherwise.accept(unsaved.get().title() + " has unsaved changes. Save or reload it first.");
      return;
    }
    workspace
        .writes()
        .run(
            name,
            progress -> {
              change.apply(progress);
              return change;
            },
            written -> {
              workspace.listProjectAgain();
              then.run();
            },
            otherwise);
  }
}
