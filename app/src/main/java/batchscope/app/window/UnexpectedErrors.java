package batchscope.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.Question;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Logs what no code caught, on any thread, and tells the user. The window carries on. */
final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
  private static final long MOST_LOG_BYTES = 1 << 20;
  private static final int TELLING_FRAMES = 8;
  private static final int MOST_LETTERS = 300;

  private final Dialogs dialogs;
  private final Path folder;
  private final Path log;
  private final Set<String> seen = new HashSet<>();
  private boolean telling;

  UnexpectedErrors(Dialogs dialogs, Path userFolder) {
    this.dialogs = dialogs;
    folder = userFolder;
    log = userFolder.resolve("errors.log");
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable error) {
    // An error in layout or painting comes again with every frame, and would lock the user out.
    List<StackTraceElement> place = Stream.of(error.getStackTrace()).limit(TELLING_FRAMES).toList();
    if (seen.add(error.getClass().getName() + place)) {
      String whereLogged = write(entry(thread, error));
      // A dialog cannot be opened from another thread, nor in the middle of a pulse.
      Platform.runLater(() -> tell(error, whereLogged));
    }
  }

  private static String entry(Thread thread, Throwable error) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    out.println(Instant.now() + " on " + thread.getName());
    SystemInfo.ofRuntime().forEach(line -> out.println(line.name() + ": " + line.value()));
    error.printStackTrace(out);
    out.println();
    return text.toString();
  }

  /** Returns a sentence that says where the entry went. */
  private String write(String entry) {
    try {
      Files.createDirectories(folder);
      if (Files.exists(log) && Files.size(log) > MOST_LOG_BYTES) {
        Files.move(log, folder.resolve("errors.old.log"), REPLACE_EXISTING);
      }
      Files.write(log, entry.getBytes(UTF_8), CREATE, APPEND);
      return "Please report it, with the log at " + log;
    } catch (IOException e) {
      System.err.print(entry);
      return log + " could not be written, so the details went to standard error.";
    }
  }

  private void tell(Throwable error, String whereLogged) {
    if (telling) {
      return;
    }
    String summary = error.toString();
    telling = true;
    try {
      dialogs.ask(
          Question.of(
                  "Batchscope met an unexpected error",
                  "Your documents are still open, with your edits. Save them, and restart if"
                      + " anything looks wrong. "
                      + whereLogged,
                  Answer.CLOSE)
              .listing(List.of(summary.substring(0, Math.min(summary.length(), MOST_LETTERS)))));
    } finally {
      telling = false;
    }
  }
}
