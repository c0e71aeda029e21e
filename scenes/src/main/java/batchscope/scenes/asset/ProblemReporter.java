package batchscope.scenes.asset;

import batchscope.renderer.problem.Severity;

/** Takes the problems of one node, or of the scene. */
@FunctionalInterface
public interface ProblemReporter {
  ProblemReporter SILENT = (severity, code, message) -> {};

  /** The message gives cause and remedy, in sentences, with relative paths only. */
  void report(Severity severity, String code, String message);
}
