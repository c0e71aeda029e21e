package batchscope.app.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps the shown document up with its files. Another catches up when its tab is chosen. */
final class DocumentWatcher {
  private final Workspace workspace;
  private @Nullable FolderWatcher watcher;

  /** Waits for a load to end, since a file may change while it is being read. */
  private Subscription afterLoad = Subscription.EMPTY;

  DocumentWatcher(Workspace workspace) {
    this.workspace = workspace;
  }

  void stop() {
    afterLoad.unsubscribe();
    if (watcher != null) {
      watcher.close();
      watcher = null;
    }
  }

  void watch(Document open) {
    if (open.live().isPresent()) {
      return;
    }
    try {
      if (watcher == null) {
        watcher = new FolderWatcher(() -> Platform.runLater(() -> follow(open)));
      }
      if (watcher.watch(foldersOf(open))) {
        // A file may have changed between its being read and its being watched.
        Platform.runLater(() -> follow(open));
      }
    } catch (IOException e) {
      workspace.showFailure(
          "Changes on disk will not be noticed (" + e.getMessage() + "). Use File > Reload.");
    }
  }

  /** The folders in which a change could matter. */
  private static List<Path> foldersOf(Document open) {
    List<Path> folders = new ArrayList<>(List.of(open.file().resolveSibling("")));
    open.sceneFile().ifPresent(file -> folders.addAll(file.scene().assets().folders()));
    return folders;
  }

  void readUnlessEdited(Document open, Consumer<LoadedFile> then, Runnable ifEdited) {
    if (open.unsaved().get()) {
      ifEdited.run();
      return;
    }
    workspace.read(
        open,
        contents -> {
          // The user may have begun to edit while the file was being read.
          workspace.commitTyping();
          if (open.unsaved().get()) {
            ifEdited.run();
          } else {
            then.accept(contents);
          }
        });
  }

  private void follow(Document watched) {
    if (!watched.equals(workspace.document().get())) {
      return;
    }
    if (workspace.writes().isBusy()) {
      // Until a save has ended, its own change would pass for another program's.
      workspace.writes().whenIdle(() -> follow(watched));
      return;
    }
    afterLoad.unsubscribe();
    if (workspace.progress().get() != null) {
      afterLoad =
          workspace
              .progress()
              .subscribe(
                  (before, now) -> {
                    if (now == null) {
                      Platform.runLater(() -> follow(watched));
                    }
                  });
    }
    // A reload must not take the place of a file that the user is waiting for.
    if (workspace.progress().get() == null && watched.noticeFileChange()) {
      String news =
          "Another program has changed %s. Your unsaved edits are kept; File > Reload takes its version instead.";
      readUnlessEdited(
          watched, watched::replace, () -> workspace.showNote(news.formatted(watched.title())));
    } else {
      watched.reloadChangedAssets();
      watch(watched);
    }
  }
}
