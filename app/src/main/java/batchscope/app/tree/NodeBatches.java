package batchscope.app.tree;

import batchscope.renderer.frame.Frame;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The batches that each node of a frame draws in. */
final class NodeBatches {
  /** A node's first and last batch, and the number of batches that it has a command in. */
  record Span(int first, int last, int count) {
    private Span then(Span next) {
      return next.last == last ? this : new Span(first, next.last, count + 1);
    }
  }

  private final Frame frame;
  private final Map<Long, Span> spans = new HashMap<>();

  NodeBatches(Frame frame) {
    this.frame = frame;
    for (int command = 0; command < frame.commandCount(); command++) {
      int draw = frame.drawOf(command);
      if (draw >= 0) {
        spans.merge(frame.command(command).source().id(), new Span(draw, draw, 1), Span::then);
      }
    }
  }

  boolean describes(Frame other) {
    return frame.equals(other);
  }

  /** Null for a node that draws nothing. */
  @Nullable Span of(long node) {
    return spans.get(node);
  }
}
