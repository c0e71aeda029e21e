package batchscope.app.saving;

import static java.util.Objects.requireNonNull;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.saving.AutosaveSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;

/** Keeps a copy of each unsaved document, and offers those that a crash left behind. */
public final class Autosave {
  /** The most work that a crash can cost, give or take the time to write it. */
  private static final long DELAY_MILLIS = 2000;

  private final Workspace workspace;
  private final AutosaveFolder folder;
  private final Map<Document, Path> files = new HashMap<>();
  private final Map<Document, Runnable> followed = new HashMap<>();
  private final Set<Document> due = new HashSet<>();

  /** The newest snapshot for each file, so that a slow disk skips the older ones. */
  private final Map<Path, AutosaveSnapshot> waiting = new ConcurrentHashMap<>();

  /** One thread, so that a removal never overtakes the write before it. */
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "Batchscope autosave");
            thread.setDaemon(true);
            return thread;
          });

  private boolean warned;

  private interface DiskWork {
    void run() throws IOException;
  }

  public Autosave(Workspace workspace, Path userFolder) {
    this.workspace = workspace;
    folder = new AutosaveFolder(userFolder.resolve("autosave"));
    workspace
        .documents()
        .addListener(
            (ListChangeListener<Document>)
                change -> {
                  while (change.next()) {
                    change.getRemoved().forEach(this::drop);
                    change.getAddedSubList().forEach(this::follow);
                  }
                });
  }

  private void follow(Document document) {
    followed.put(document, document.history().listen(change -> update(document)));
  }

  private void drop(Document document) {
    requireNonNull(followed.remove(document)).run();
    remove(document);
  }

  private void update(Document document) {
    if (!document.unsaved().get()) {
      remove(document);
    } else if (due.add(document)) {
      CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
          .execute(() -> writeIfDue(document));
    }
  }

  private void writeIfDue(Document document) {
    if (!due.remove(document)) {
      return;
    }
    if (document.history().isInGesture()) {
      // Noting a large scene's values would be felt in the drag.
      update(document);
    } else {
      write(document);
    }
  }

  private void write(Document document) {
    AutosaveSnapshot snapshot =
        AutosaveSnapshot.of(document.sceneFile().orElseThrow(), document.title());
    Path file = files.computeIfAbsent(document, unused -> folder.newFile());
    waiting.put(file, snapshot);
    onDisk(() -> writeNewest(file));
  }

  private void writeNewest(Path file) throws IOException {
    AutosaveSnapshot newest = waiting.remove(file);
    if (newest != null) {
      folder.claim();
      newest.write(file);
    }
  }

  private void remove(Document document) {
    due.remove(document);
    Path file = files.remove(document);
    if (file != null) {
      onDisk(() -> Files.deleteIfExists(file));
    }
  }

  private void onDisk(DiskWork work) {
    // The window may go while a question is open.
    if (disk.isShutdown()) {
      return;
    }
    disk.execute(
        () -> {
          try {
            work.run();
          } catch (IOException e) {
            Platform.runLater(() -> warn(e));
          }
        });
  }

  private void warn(IOException cause) {
    if (!warned) {
      warned = true;
      workspace.showFailure(
          "Autosave does not work, so save often: "
              + BadFileException.of(folder.path(), cause).getMessage());
    }
  }

  /** Asks about each autosave that no running Batchscope owns. */
  public void offerRecovery(Dialogs dialogs) {
    onDisk(() -> offerNext(folder.adoptOrphans().iterator(), dialogs));
  }

  /** For the disk's thread. The next file is read once this one's question is answered. */
  private void offerNext(Iterator<Path> orphans, Dialogs dialogs) {
    if (!orphans.hasNext()) {
      return;
    }
    Path file = orphans.next();
    try {
      AutosaveSnapshot snapshot = AutosaveSnapshot.read(file);
      inWindow(
          () -> {
            Answer answer = dialogs.ask(questionAbout(snapshot));
            onDisk(
                () -> {
                  carryOut(answer, snapshot, file);
                  offerNext(orphans, dialogs);
                });
          });
    } catch (BadFileException e) {
      inWindow(() -> workspace.showFailure(e.getMessage()));
      offerNext(orphans, dialogs);
    }
  }

  private static Question questionAbout(AutosaveSnapshot snapshot) {
    return Question.of(
        "Recover your unsaved edits to " + snapshot.title() + "?",
        "Batchscope ended before they were saved."
            + snapshot.file().map(own -> " " + own + " stays as it is until you save.").orElse(""),
        Answer.RECOVER,
        Answer.DELETE,
        Answer.LATER);
  }

  private void carryOut(Answer answer, AutosaveSnapshot snapshot, Path file) {
    try {
      if (answer == Answer.RECOVER) {
        // The scene may use the samples' assets, which no run may have unpacked yet.
        Sample.DEFAULT.unpack();
        Document recovered = Workspace.documentOf(snapshot.restore(file), snapshot.title());
        inWindow(
            () -> {
              workspace.recover(recovered);
              files.put(recovered, file);
            });
      } else if (answer == Answer.DELETE) {
        Files.delete(file);
      }
    } catch (IOException e) {
      inWindow(() -> workspace.showFailure(BadFileException.of(file, e).getMessage()));
    }
  }

  /** Does nothing once the window has gone. */
  private void inWindow(Runnable action) {
    Platform.runLater(
        () -> {
          if (!disk.isShutdown()) {
            action.run();
          }
        });
  }

  /** Brings the autosaves of the documents that are still open up to date, and leaves them. */
  public void stop() {
    due.forEach(this::write);
    due.clear();
    files.clear();
    onDisk(folder::close);
    disk.shutdown();
    try {
      disk.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
