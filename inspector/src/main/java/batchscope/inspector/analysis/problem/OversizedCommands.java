package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.List;

/** The engine never splits a command, and overruns its arrays on one that is too large. */
final class OversizedCommands {
  private OversizedCommands() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = new ProblemCollector(Severity.ERROR, Problem.ENGINE_DIFFERS);
    for (int index = 0; index < frame.commandCount(); index++) {
      if (!(frame.command(index) instanceof TrianglesCommand command)) {
        continue;
      }
      int vertices = command.geometry().vertexCount();
      int indices = command.geometry().count();
      if (command instanceof QuadCommand && vertices / 4 > QuadCommand.ENGINE_MAX_QUADS) {
        findings.add(
            command.source(),
            () ->
                "It has "
                    + vertices / 4
                    + " quads, but the engine has indices for only "
                    + QuadCommand.ENGINE_MAX_QUADS
                    + " in one command: it will read past them, and draw rubbish or crash."
                    + " Split the text or the particles over several nodes.");
      } else if (vertices > Frame.VBO_SIZE || indices > Frame.INDEX_VBO_SIZE) {
        findings.add(
            command.source(),
            () ->
                "It has "
                    + vertices
                    + " vertices and "
                    + indices
                    + " indices, but the engine's buffers hold "
                    + Frame.VBO_SIZE
                    + " and "
                    + Frame.INDEX_VBO_SIZE
                    + ": it will write past them, or stop at an assertion."
                    + " Split it over several nodes.");
      }
    }
    return findings.problems();
  }
}
