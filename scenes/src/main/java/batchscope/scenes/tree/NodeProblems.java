package batchscope.scenes.tree;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;

/** Problems that a node of any type can have. */
final class NodeProblems {
  private NodeProblems() {}

  static Problem unusedGlobalZ(Node node) {
    return new Problem(
        Severity.WARNING,
        "unused-global-z",
        node.source(),
        "This node issues no command, and global Z is not inherited, so its global Z moves nothing."
            + " Set it on the descendants that draw.");
  }
}
