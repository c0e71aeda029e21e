package batchscope.scenes.asset;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.file.Misreading;
import java.util.List;

/** Takes the problems of one node, or of the scene. */
@FunctionalInterface
public interface ProblemReporter {
  ProblemReporter SILENT = (severity, code, message) -> {};

  /** The message gives cause and remedy, in sentences, with relative paths only. */
  void report(Severity severity, String code, String message);

  default void reportMisreadings(AssetFile file, List<Misreading> misreadings) {
    misreadings.forEach(
        each -> report(Severity.ERROR, Problem.ENGINE_DIFFERS, each.describe(file.portableName())));
  }

  /** Reports a value that could not be used as it stands. */
  default void reportOddValue(String file, String oddity) {
    report(Severity.WARNING, "odd-value", "In " + file + ", " + oddity + ". Correct the value.");
  }
}
