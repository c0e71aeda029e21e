package batchscope.scenes.asset;

import batchscope.renderer.problem.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is kept, with the problems that were met in making it. */
record Reported<T extends @Nullable Object>(T value, List<Note> notes) {
  record Note(Severity severity, String code, String message) {}

  static <T extends @Nullable Object> Reported<T> of(Function<ProblemReporter, T> make) {
    List<Note> notes = new ArrayList<>();
    T value = make.apply((severity, code, text) -> notes.add(new Note(severity, code, text)));
    return new Reported<>(value, List.copyOf(notes));
  }

  /** Returns the value, after telling one more user of it about the problems. */
  T tell(ProblemReporter reporter) {
    for (int i = 0; i < notes.size(); i++) {
      reporter.report(notes.get(i).severity, notes.get(i).code, notes.get(i).message);
    }
    return value;
  }
}
