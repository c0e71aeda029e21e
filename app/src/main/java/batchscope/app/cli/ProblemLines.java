package batchscope.app.cli;

import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.renderer.command.Source;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the command line prints the problems of one cause. */
final class ProblemLines {
  private static final int NODES_NAMED = 6;

  /** Every error is listed, since each must be put right. */
  private static final int SLIGHT_MESSAGES_LISTED = 3;

  private static final String INDENT = "    ";

  private ProblemLines() {}

  static Stream<String> of(ProblemGroup group) {
    if (group.problems().size() == 1) {
      return Stream.of(FrameTable.line(group.problems().get(0)));
    }
    String heading = group.severity() + " [" + group.code() + "] " + group.subject() + ":";
    Map<String, List<Source>> messages = group.nodesByMessage();
    List<String> lines = new ArrayList<>();
    if (messages.size() == 1) {
      lines.add(heading + " " + group.summary());
      if (group.nodes().size() > 1) {
        lines.add(INDENT + names(group.nodes()));
      }
    } else {
      int listed = group.severity() == Severity.ERROR ? messages.size() : SLIGHT_MESSAGES_LISTED;
      lines.add(heading);
      messages.entrySet().stream()
          .limit(listed)
          .map(
              each ->
                  (each.getValue().isEmpty() || group.nodes().size() == 1
                          ? ""
                          : names(each.getValue()) + ": ")
                      + each.getKey())
          .forEach(line -> lines.add(INDENT + line));
      if (messages.size() > listed) {
        lines.add(
            INDENT
                + "and "
                + Formatting.whole(messages.size() - listed)
                + " more, which inspect --json lists");
      }
    }
    return lines.stream().map(FrameTable::printable);
  }

  private static String names(List<Source> nodes) {
    int more = nodes.size() - NODES_NAMED;
    return nodes.stream().limit(NODES_NAMED).map(Source::label).collect(Collectors.joining(", "))
        + (more > 0 ? " and " + Formatting.whole(more) + " more" : "");
  }
}
