package batchscope.app.suggestion;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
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
final class ProjectHistory {
  private record Done(String name, ProjectChange change) {}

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
  ObservableValue<String> undoName() {
    return Bindings.createStringBinding(
        () -> done.isEmpty() ? "Undo Project Change" : "Undo " + done.get(done.size() - 1).name,
        done);
  }

  ObservableValue<Boolean> canUndo() {
    return Bindings.isNotEmpty(done);
  }

  /** {@code otherwise} is told why nothing was changed. */
  void perform(String name, ProjectChange change, Runnable then, Consumer<String> otherwise) {
    write(
        name,
        change,
        () -> {
          done.add(new Done(name, change));
          then.run();
        },
        otherwise);
  }

  void undo(Runnable then, Consumer<String> otherwise) {
    undo(done.get(done.size() - 1).change, then, otherwise);
  }

  /** Takes one change back, unless a later one has changed its files. */
  void undo(ProjectChange change, Runnable then, Consumer<String> otherwise) {
    write(
        "the project",
        change.reversed(),
        () -> {
          done.removeIf(each -> each.change.equals(change));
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
