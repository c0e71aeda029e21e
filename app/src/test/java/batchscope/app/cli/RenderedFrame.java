package batchscope.app.cli;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import java.util.List;
import java.util.stream.IntStream;

/** What two files of one scene must agree on: each command's draw and type, and the picture. */
record RenderedFrame(List<String> commands, Pixels picture) {
  static RenderedFrame of(Frame frame, GlBackend backend) {
    backend.drawUpTo(frame, frame.commandCount());
    List<String> commands =
        IntStream.range(0, frame.commandCount())
            .mapToObj(i -> frame.drawOf(i) + " " + frame.command(i).type())
            .toList();
    return new RenderedFrame(commands, backend.read(null));
  }
}
