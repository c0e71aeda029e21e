package batchscope.app.saving;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.settings.Settings;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.saving.Draft;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.studio.StudioProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves, reloads and closes documents, and asks first wherever something could be lost. */
public final class Saver {
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final Settings settings;

  public Saver(Workspace workspace, Dialogs dialogs, Settings settings) {
    this.workspace = workspace;
    this.dialogs = dialogs;
    this.settings = settings;
  }

  /** Returns whether the document is saved now. */
  public boolean save(Document document) {
    Optional<Path> file =
        document.sceneFile().filter(scene -> scene.format().isWritable()).flatMap(SceneFile::file);
    if (file.isEmpty()) {
      return saveAs(document);
    }
    boolean isOnDisk =
        !document.unsaved().get()
            && Files.exists(file.get())
            && !document.sceneFile().orElseThrow().isChangedOutside();
    return isOnDisk || write(document, file.get());
  }

  /** Returns whether the document is saved now. */
  public boolean saveAs(Document document) {
    SceneFormat first = likeliestFormat(document.sceneFile().orElseThrow());
    List<FileKind> kinds =
        Stream.concat(Stream.of(first), Stream.of(SceneFormat.values()))
            .distinct()
            .filter(SceneFormat::isWritable)
            .map(format -> FileKind.of(format.description(), format.suffix()))
            .toList();
    return dialogs
        .chooseTarget("Save As", document.suggest(first.suffix()), kinds)
        .map(target -> write(document, target.toAbsolutePath().normalize()))
        .orElse(false);
  }

  /** A Studio project lists and publishes only a {@code .csd}, so a new scene in one is that. */
  private static SceneFormat likeliestFormat(SceneFile scene) {
    if (scene.file().isEmpty() && !StudioProject.filesOf(scene.scene().assets().root()).isEmpty()) {
      return SceneFormat.CSD;
    }
    return scene.format().isWritable() ? scene.format() : SceneFormat.SCENE_JSON;
  }

  private boolean write(Document document, Path target) {
    SceneFile scene = document.sceneFile().orElseThrow();
    Optional<Document> other = workspace.find(target).filter(open -> !open.equals(document));
    if (other.filter(open -> open.unsaved().get()).isPresent()) {
      return failed(
          document, target + " has unsaved edits in another tab. Save or close that first.");
    }
    try {
      Draft draft = scene.draft(target);
      if (!accepts(draft.losses(), target)) {
        return false;
      }
      // This comes last, since the other program may write while a question is open.
      if (scene.file().equals(Optional.of(target)) && scene.isChangedOutside()) {
        Answer answer = dialogs.ask(changedOutside(target));
        if (answer != Answer.REPLACE) {
          return answer == Answer.SAVE_AS && saveAs(document);
        }
      }
      if (!document.sceneFile().equals(Optional.of(scene))) {
        return failed(document, "it was reloaded meanwhile.");
      }
      List<String> notes = scene.save(draft);
      other.ifPresent(workspace::close);
      workspace.saved(document, draft);
      settings.addRecent(target);
      if (!notes.isEmpty()) {
        workspace.showNote("Saved " + target.getFileName() + ": " + String.join("; ", notes) + ".");
      }
      return true;
    } catch (BadFileException e) {
      return failed(document, e.getMessage());
    }
  }

  private boolean failed(Document document, @Nullable String why) {
    workspace.showFailure(document.title() + " was not saved: " + why);
    return false;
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
    Question question =
        Question.of(
            "Reload " + document.title() + "?",
            "Your unsaved edits will be lost.",
            Answer.RELOAD,
            Answer.CANCEL);
    if (!document.unsaved().get() || dialogs.ask(question) == Answer.RELOAD) {
      workspace.reload(document);
    }
  }

  public void close(Document document) {
    if (mayClose(document)) {
      workspace.close(document);
    }
  }

  /** Asks about each unsaved document. None is closed, since the user may yet cancel. */
  public boolean mayCloseAll() {
    return List.copyOf(workspace.documents()).stream().allMatch(this::mayClose);
  }

  private boolean mayClose(Document document) {
    if (!document.unsaved().get()) {
      return true;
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
    return answer == Answer.DISCARD || (answer == Answer.SAVE && save(document));
  }
}
