package batchscope.app.suggestion;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.ChangeSummary;
import batchscope.scenes.optimize.code.CodeRisk;
import java.util.List;
import java.util.stream.Collectors;

/** How the Suggestions tab and Optimise All put the optimiser's findings. */
final class OptimizerWords {
  private OptimizerWords() {}

  static String change(int before, int after) {
    return Formatting.whole(before) + " → " + Formatting.whole(after);
  }

  static String memory(long before, long after) {
    return Formatting.bytes(before) + " → " + Formatting.bytes(after);
  }

  /** What code or the eye could notice, a line for each kind of change. */
  static String caveats(List<ChangeSummary> changes) {
    return changes.stream()
        .map(change -> change.kind().caveat())
        .filter(caveat -> !caveat.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  static String risks(List<CodeRisk> risks) {
    return risks.stream()
        .map(risk -> risk.subject() + ", for " + risk.line())
        .distinct()
        .collect(Collectors.joining("\n"));
  }
}
