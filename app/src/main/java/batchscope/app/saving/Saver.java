package batchscope.app.saving;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.LiveSource;
import batchscope.app.document.Workspace;
import batchscope.app.document.WriteQueue;
import batchscope.app.settings.Settings;
import batchscope.inspector.control.TaskRunner;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.saving.Draft;
import batchscope.scenes.saving.SceneFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Saves, reloads and closes documents, and asks first wherever something could be lost. */
public final class Saver {
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final Settings settings;
  private final WriteQueue writes;

  /** A save that is planned on a copy of the scene, as it was in {@code state} of its history. */
  private record Plan(
      Document document, SceneFile original, SceneFile copy, long state, Draft draft) {}

  public Saver(Workspace workspace, Dialogs dialogs, Settings settings) {
    this.workspace = workspace;
    this.dialogs = dialogs;
    this.settings = settings;
    writes = workspace.writes();
  }

  public void save(Document document) {
    save(document, () -> {});
  }

  void save(Document document, Runnable ifSaved) {
    writes.whenIdle(() -> saveNow(document, ifSaved));
  }

  private void saveNow(Document document, Runnable ifSaved) {
    SceneFile scene = document.sceneFile().orElseThrow();
    Path file = scene.file().filter(own -> scene.format().isWritable()).orElse(null);
    if (file == null) {
      saveAs(document, ifSaved);
    } else if (document.unsaved().get()) {
      plan(document, file, ifSaved);
    } else {
      run(
          document,
          progress -> Files.exists(file) && !scene.isChangedOutside(),
          isOnDisk -> {
            if (isOnDisk) {
              ifSaved.run();
            } else {
              plan(document, file, ifSaved);
            }
          });
    }
  }

  public void saveAs(Document document) {
    writes.whenIdle(() -> saveAs(document, () -> {}));
  }

  private void saveAs(Document document, Runnable ifSaved) {
    SceneFormat own = document.structure().format();
    SceneFormat first = own.isWritable() ? own : SceneFormat.SCENE_JSON;
    List<FileKind> kinds =
        Stream.concat(Stream.of(first), Stream.of(SceneFormat.values()))
            .distinct()
            .filter(SceneFormat::isWritable)
            .map(format -> FileKind.of(format.description(), format.suffix()))
            .toList();
    dialogs
        .chooseTarget("Save As", document.suggest(first.suffix()), kinds)
        .ifPresent(target -> plan(document, target.toAbsolutePath().normalize(), ifSaved));
  }

  private void plan(Document document, Path target, Runnable ifSaved) {
    if (otherTabOf(target, document).filter(open -> open.unsaved().get()).isPresent()) {
      failed(document, target + " has unsaved edits in another tab. Save or close that first.");
      return;
    }
    long state = document.history().beginSave();
    SceneFile original = document.sceneFile().orElseThrow();
    Supplier<SceneFile> copying = original.copyLater();
    run(
        document,
        progress -> {
          SceneFile copy = copying.get();
          return new Plan(document, original, copy, state, copy.draft(target));
        },
        plan -> {
          if (accepts(plan.draft.losses(), target)) {
            write(plan, !original.file().equals(Optional.of(target)), ifSaved);
          }
        });
  }

  /** The file is checked last, since the other program may write while a question is open. */
  private void write(Plan plan, boolean replacesChanges, Runnable ifSaved) {
    if (!plan.document.sceneFile().equals(Optional.of(plan.original))) {
      failed(plan.document, "it was reloaded meanwhile.");
      return;
    }
    this.<Optional<List<String>>>run(
        plan.document,
        progress ->
            replacesChanges || !plan.copy.isChangedOutside()
                ? Optional.of(plan.copy.save(plan.draft))
                : Optional.empty(),
        notes ->
            notes.ifPresentOrElse(
                written -> saved(plan, written, ifSaved), () -> askAboutChanges(plan, ifSaved)));
  }

  private void askAboutChanges(Plan plan, Runnable ifSaved) {
    Answer answer = dialogs.ask(changedOutside(plan.draft.target()));
    if (answer == Answer.REPLACE) {
      write(plan, true, ifSaved);
    } else if (answer == Answer.SAVE_AS) {
      saveAs(plan.document, ifSaved);
    }
  }

  private void saved(Plan plan, List<String> notes, Runnable ifSaved) {
    Path target = plan.draft.target();
    plan.document.sceneFile().orElseThrow().takeFileOf(plan.copy);
    otherTabOf(target, plan.document)
        .filter(open -> !open.unsaved().get())
        .ifPresent(workspace::close);
    workspace.saved(plan.document, plan.draft, plan.state);
    settings.addRecent(target);
    if (!notes.isEmpty()) {
      workspace.showNote("Saved " + target.getFileName() + ": " + String.join("; ", notes) + ".");
    }
    ifSaved.run();
  }

  private Optional<Document> otherTabOf(Path file, Document document) {
    return workspace.find(file).filter(open -> !open.equals(document));
  }

  private <T> void run(Document document, TaskRunner.Work<T> work, Consumer<T> then) {
    writes.run(document.title(), work, then, why -> failed(document, why));
  }

  private void failed(Document document, String why) {
    workspace.showFailure(document.title() + " was not saved: " + why);
  }

  /** Whether the user does without what the target cannot hold. */
  boolean accepts(List<String> losses, Path target) {
    Question question =
        Question.of(
            "Something is lost in saving " + target.getFileName(),
            "Saving drops:",
            Answer.SAVE_ANYWAY,
            Answer.CANCEL);
    return losses.isEmpty() || dialogs.ask(question.listing(losses)) == Answer.SAVE_ANYWAY;
  }

  private static Question changedOutside(Path file) {
    return Question.of(
        "Another program has changed " + file.getFileName(),
        "Replacing the file loses those changes. Save under another name to keep both versions.",
        Answer.SAVE_AS,
        Answer.REPLACE,
        Answer.CANCEL);
  }

  public void reload(Document document) {
    document.live().ifPresent(LiveSource::refresh);
    Question question =
        Question.of(
            "Reload " + document.title() + "?",
            "Your unsaved edits will be lost.",
            Answer.RELOAD,
            Answer.CANCEL);
    if (!document.unsaved().get() || dialogs.ask(question) == Answer.RELOAD) {
      writes.whenIdle(() -> workspace.reload(document));
    }
  }

  public void close(Document document) {
    writes.whenWritten(() -> confirmClosing(document, () -> workspace.close(document)));
  }

  /** Asks about each unsaved document. None is closed, since the user may yet cancel. */
  public void confirmClosingAll(Runnable ifConfirmed) {
    // What could not be written, such as a shader's text, would be lost with the window.
    writes.whenWritten(
        () ->
            forEach(
                List.copyOf(workspace.documents()),
                this::confirmClosing,
                () -> writes.whenIdle(ifConfirmed)));
  }

  /** Takes the documents in turn, for as long as {@code step} goes on to the next. */
  static void forEach(
      List<Document> documents, BiConsumer<Document, Runnable> step, Runnable afterAll) {
    if (documents.isEmpty()) {
      afterAll.run();
    } else {
      step.accept(
          documents.get(0), () -> forEach(documents.subList(1, documents.size()), step, afterAll));
    }
  }

  private void confirmClosing(Document document, Runnable ifConfirmed) {
    if (writes.isBusy()) {
      writes.whenIdle(() -> confirmClosing(document, ifConfirmed));
      return;
    }
    if (document.live().isPresent()) {
      document.live().get().confirmClosing(ifConfirmed);
      return;
    }
    if (!document.unsaved().get() || !workspace.documents().contains(document)) {
      ifConfirmed.run();
      return;
    }
    workspace.select(document);
    Answer answer =
        dialogs.ask(
            Question.of(
                "Save the changes to " + document.title() + "?",
                "They are lost if you don't.",
                Answer.SAVE,
                Answer.DISCARD,
                Answer.CANCEL));
    if (answer == Answer.DISCARD) {
      ifConfirmed.run();
    } else if (answer == Answer.SAVE) {
      // The user may have edited on while it was being saved.
      save(document, () -> confirmClosing(document, ifConfirmed));
    }
  }
}
