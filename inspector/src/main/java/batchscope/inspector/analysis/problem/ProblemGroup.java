package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Source;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The problems that have one cause, so that many of a slight kind cannot bury one that matters. */
public record ProblemGroup(Severity severity, String code, List<Problem> problems) {
  /** A code names a cause, but for {@code engine-differs}, under which each message is its own. */
  private record Cause(Severity severity, String code, String message) {
    static Cause of(Problem problem) {
      boolean broad = problem.code().equals(Problem.ENGINE_DIFFERS);
      return new Cause(problem.severity(), problem.code(), broad ? problem.message() : "");
    }
  }

  /** Worst first, and otherwise in the order found. */
  public static List<ProblemGroup> of(List<Problem> problems) {
    return problems.stream()
        .collect(Collectors.groupingBy(Cause::of, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(each -> new ProblemGroup(each.getKey().severity, each.getKey().code, each.getValue()))
        .sorted(Comparator.comparing(ProblemGroup::severity))
        .toList();
  }

  /** The nodes concerned, each once. */
  public List<Source> nodes() {
    return nodesOf(problems);
  }

  /** The nodes for each different message. One that concerns the whole scene may have none. */
  public Map<String, List<Source>> nodesByMessage() {
    return problems.stream()
        .collect(
            Collectors.groupingBy(
                Problem::message,
                LinkedHashMap::new,
                Collectors.collectingAndThen(Collectors.toList(), ProblemGroup::nodesOf)));
  }

  private static List<Source> nodesOf(List<Problem> problems) {
    return problems.stream().flatMap(each -> Stream.ofNullable(each.node())).distinct().toList();
  }

  /** A node's name, or how many nodes there are. */
  public String subject() {
    List<Source> nodes = nodes();
    return switch (nodes.size()) {
      case 0 -> "whole scene";
      case 1 -> nodes.get(0).label();
      default -> Formatting.count(nodes.size(), "node");
    };
  }

  /** The first message, and how many others there are. */
  public String summary() {
    int others = nodesByMessage().size() - 1;
    String first = problems.get(0).message();
    return others == 0 ? first : first + " (And " + Formatting.whole(others) + " more like it.)";
  }
}
