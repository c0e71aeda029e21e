package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Source;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What one rule has found. Findings with one cause fold into one problem, as does a long tail. */
final class ProblemCollector {
  static final int MOST_LISTED = 20;

  private final Severity severity;
  private final String code;
  private final Map<Object, Finding> byCause = new LinkedHashMap<>();

  private static final class Finding {
    final Source first;
    final Supplier<String> message;
    final Set<Source> nodes = new HashSet<>();
    int draws;

    Finding(Source first, Supplier<String> message) {
      this.first = first;
      this.message = message;
    }
  }

  ProblemCollector(Severity severity, String code) {
    this.severity = severity;
    this.code = code;
  }

  static ProblemCollector warnings(String code) {
    return new ProblemCollector(Severity.WARNING, code);
  }

  /** A finding that is the node's own. */
  void add(Source node, Supplier<String> message) {
    add(node, node, 0, message);
  }

  /** A finding that folds with all of an equal {@code cause}, and wastes so many draws. */
  void add(Object cause, Source node, int draws, Supplier<String> message) {
    Finding finding = byCause.computeIfAbsent(cause, unused -> new Finding(node, message));
    finding.nodes.add(node);
    finding.draws += draws;
  }

  /** The costliest first, and otherwise in the order found. */
  List<Problem> problems() {
    List<Finding> all = new ArrayList<>(byCause.values());
    all.sort(Comparator.comparingInt(finding -> -finding.draws));
    if (all.size() > MOST_LISTED) {
      Finding tail = all.get(MOST_LISTED - 1);
      List<Finding> unlisted = all.subList(MOST_LISTED, all.size());
      for (Finding finding : unlisted) {
        tail.nodes.addAll(finding.nodes);
        tail.draws += finding.draws;
      }
      unlisted.clear();
    }
    return all.stream().map(this::problem).toList();
  }

  private Problem problem(Finding finding) {
    StringBuilder message = new StringBuilder(finding.message.get());
    int others = finding.nodes.size() - 1;
    if (others > 0) {
      message.append(" ").append(Formatting.count(others, "more node has", "more nodes have"));
      message.append(" this problem.");
    }
    if (finding.draws > 0) {
      message.append(others > 0 ? " Together they cost " : " It costs ");
      message.append(Formatting.count(finding.draws, "draw")).append(".");
    }
    return new Problem(severity, code, finding.first, message.toString());
  }
}
