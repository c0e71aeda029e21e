package batchscope.scenes.tree;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.function.Consumer;

/** Problems that a node of any type can have. */
final class NodeProblems {
  private NodeProblems() {}

  /** Adds the problems of a node and all below it, hidden or not. */
  static void collect(Node node, Consumer<Problem> problems) {
    BuiltContent content = node.content();
    content.problems().forEach(problems);
    node.diagnose(
        (level, code, text) -> problems.accept(new Problem(level, code, node.source(), text)));
    if (node.get(Node.GLOBAL_Z) != 0
        && !node.isPart
        && !node.children.isEmpty()
        && !node.usesGlobalZ()) {
      problems.accept(unusedGlobalZ(node));
    }
    content.parts().forEach(part -> collect(part, problems));
    node.children.forEach(child -> collect(child, problems));
  }

  private static Problem unusedGlobalZ(Node node) {
    return new Problem(
        Severity.WARNING,
        "unused-global-z",
        node.source(),
        "This node issues no command, and global Z is not inherited, so its global Z moves nothing."
            + " Set it on the descendants that draw.");
  }
}
