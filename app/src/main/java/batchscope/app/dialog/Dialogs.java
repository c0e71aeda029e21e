package batchscope.app.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every question that the window asks. Each call waits for its answer. */
public interface Dialogs {
  /** A file to open, which may be of another kind too. */
  Optional<Path> chooseFile(String title, FileKind kind);

  /** Any number of files of any kind. */
  List<Path> chooseFiles(String title);

  /** A line of text, which begins as {@code suggestion}. The question's first answer accepts it. */
  Optional<String> askText(Question question, String suggestion);

  Optional<Path> chooseFolder(String title, @Nullable Path start);

  /**
   * A file to write, with the suffix of one of {@code kinds}. If it exists, the user has agreed to
   * replace it.
   */
  Optional<Path> chooseTarget(String title, Path suggestion, List<FileKind> kinds);

  /** Closing the dialog gives the question's last answer. */
  Answer ask(Question question);
}
