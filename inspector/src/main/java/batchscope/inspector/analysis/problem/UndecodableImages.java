package batchscope.inspector.analysis.problem;

import batchscope.inspector.analysis.TextureUse;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An image is decoded only once a frame draws it, so damage deep inside its file shows only then.
 */
public final class UndecodableImages {
  private UndecodableImages() {}

  public static List<Problem> find(Frame frame) {
    Map<Texture, Source> users = new LinkedHashMap<>();
    for (int draw = 0; draw < frame.drawCount(); draw++) {
      int command = frame.drawEnd(draw) - 1;
      for (Texture texture : TextureUse.usedBy(frame, command)) {
        users.putIfAbsent(texture, frame.command(command).source());
      }
    }
    frame.decodeImages();
    ProblemCollector findings = new ProblemCollector(Severity.ERROR, Problem.UNREADABLE_FILE);
    users.forEach(
        (texture, user) ->
            Optional.ofNullable(texture.pixels())
                .flatMap(Pixels::decode)
                .ifPresent(
                    why ->
                        findings.add(
                            texture,
                            user,
                            0,
                            () -> texture.key() + " cannot be read: " + why + ".")));
    return findings.problems();
  }
}
