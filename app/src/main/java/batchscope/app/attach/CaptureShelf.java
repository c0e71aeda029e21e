package batchscope.app.attach;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The captures that the user has taken of a game, and which frame its document shows. */
public final class CaptureShelf {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSS", Locale.ROOT);

  private final Document document;
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final ObservableList<GameShot> captures = FXCollections.observableArrayList();
  private final ReadOnlyObjectWrapper<@Nullable GameShot> newest = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable GameShot> chosen = new ReadOnlyObjectWrapper<>();

  private final Set<GameShot> ofEarlierRuns = new HashSet<>();

  CaptureShelf(Document document, Workspace workspace, Dialogs dialogs) {
    this.document = document;
    this.workspace = workspace;
    this.dialogs = dialogs;
  }

  /** Oldest first. */
  public ObservableList<GameShot> captures() {
    return captures;
  }

  /** The last frame that came, whether or not it was kept. */
  public ReadOnlyObjectProperty<@Nullable GameShot> newest() {
    return newest.getReadOnlyProperty();
  }

  /** The capture on show, or null while the document follows the game. */
  public ReadOnlyObjectProperty<@Nullable GameShot> chosen() {
    return chosen.getReadOnlyProperty();
  }

  Optional<GameShot> shown() {
    return Optional.ofNullable(chosen.get() == null ? newest.get() : chosen.get());
  }

  public void choose(@Nullable GameShot capture) {
    chosen.set(capture);
    shown()
        .filter(shot -> !shot.frame().equals(document.inspection().frame()))
        .ifPresent(shot -> document.inspection().update(shot.frame(), shot.problems()));
  }

  /** A game that starts again counts its frames from 0. */
  void beginRun() {
    ofEarlierRuns.addAll(captures);
  }

  /** The numbers of the frames that have been captured since attaching. */
  public Set<Integer> capturedNumbers() {
    return captures.stream()
        .filter(kept -> !ofEarlierRuns.contains(kept))
        .map(GameShot::frameNumber)
        .collect(Collectors.toSet());
  }

  void showLive(GameShot shot) {
    newest.set(shot);
    choose(null);
  }

  void keep(GameShot shot) {
    if (captures.stream().noneMatch(kept -> kept.frame().equals(shot.frame()))) {
      captures.add(shot);
      newest.set(shot);
      choose(shot);
    }
  }

  public void remove(GameShot capture) {
    if (capture.equals(chosen.get())) {
      choose(null);
    }
    captures.remove(capture);
    ofEarlierRuns.remove(capture);
  }

  void markSaved(Frame frame) {
    captures.stream()
        .filter(kept -> kept.frame().equals(frame))
        .forEach(kept -> kept.saved().set(true));
  }

  private List<GameShot> unsaved() {
    return captures.stream().filter(kept -> !kept.saved().get()).toList();
  }

  void confirmClosing(Runnable ifConfirmed) {
    List<GameShot> unsaved = unsaved();
    if (unsaved.isEmpty()) {
      ifConfirmed.run();
      return;
    }
    workspace.select(document);
    Question question =
        Question.of(
            "Save " + Formatting.count(unsaved.size(), "capture") + " of " + document.title() + "?",
            "What is not saved is lost.",
            Answer.SAVE,
            Answer.DISCARD,
            Answer.CANCEL);
    Answer answer =
        dialogs.ask(question.listing(unsaved.stream().map(GameShot::toString).toList()));
    if (answer == Answer.DISCARD) {
      ifConfirmed.run();
    } else if (answer == Answer.SAVE) {
      // The trigger may catch another meanwhile.
      save(unsaved(), () -> confirmClosing(ifConfirmed));
    }
  }

  /** Asks for a folder, and writes every capture there. */
  public void saveAll() {
    save(List.copyOf(captures), () -> {});
  }

  private void save(List<GameShot> shots, Runnable ifSaved) {
    dialogs
        .chooseFolder("Save the Captures In", null)
        .ifPresent(folder -> save(shots, folder, ifSaved));
  }

  private void save(List<GameShot> shots, Path folder, Runnable ifSaved) {
    String what = Formatting.count(shots.size(), "capture");
    String stem = String.valueOf(document.suggest("").getFileName());
    workspace
        .writes()
        .run(
            what,
            progress -> filesOf(shots, folder, stem).write(progress),
            notes -> {
              shots.forEach(shot -> shot.saved().set(true));
              workspace.showNote(
                  "Saved " + what + " in " + folder + ". " + String.join("; ", notes));
              ifSaved.run();
            },
            why -> workspace.showFailure("The captures were not saved. " + why));
  }

  private static FileSet filesOf(List<GameShot> shots, Path folder, String stem)
      throws BadFileException {
    FileSet files = new FileSet(folder);
    for (GameShot shot : shots) {
      String name = stem + "-" + STAMP.format(shot.time()) + Capture.EXTENSION;
      files.add(
          new AssetPath(name), () -> bytesOf(shot, folder.resolve(name)), OverwritePolicy.BACK_UP);
    }
    return files;
  }

  private static byte[] bytesOf(GameShot shot, Path file) throws BadFileException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      shot.record().file().writeTo(bytes);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
    return bytes.toByteArray();
  }
}
