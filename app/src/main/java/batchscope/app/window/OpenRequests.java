package batchscope.app.window;

import batchscope.app.document.Workspace;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Opens the files that the desktop sends, one after another, since a new load cancels the last. */
final class OpenRequests {
  private final Workspace workspace;
  private final Queue<Path> waiting = new ArrayDeque<>();
  private @Nullable Path echo;

  /** macOS sends the file of the command line once more, but without the options that it had. */
  OpenRequests(Workspace workspace, @Nullable Path fromCommandLine) {
    this.workspace = workspace;
    echo = fromCommandLine;
    // Later, since a load that has just ended has yet to show its result.
    workspace
        .progress()
        .subscribe(
            () -> {
              if (!waiting.isEmpty()) {
                Platform.runLater(this::openNext);
              }
            });
  }

  void add(Path file) {
    if (file.toAbsolutePath().normalize().equals(echo)) {
      echo = null;
    } else {
      waiting.add(file);
      openNext();
    }
  }

  private void openNext() {
    while (!waiting.isEmpty() && workspace.progress().get() == null) {
      workspace.open(waiting.remove());
    }
  }
}
