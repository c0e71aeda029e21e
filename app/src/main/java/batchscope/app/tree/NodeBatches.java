package batchscope.app.tree;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** Filled only while a nested scene is expanded. */
  private final IdentityHashMap<RenderCommand, Integer> draws = new IdentityHashMap<>();

  private long drawsRevision = -1;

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

  /** The batches of a node of a nested scene and of all below it, which share one ID. */
  @Nullable Span ofNested(Node node) {
    Scene scene = requireNonNull(node.scene());
    if (scene.revision() != drawsRevision) {
      // Measuring a scene builds its nested ones again, so the shown frame has older commands.
      Frame now = scene.record(scene.currentView());
      draws.clear();
      IntStream.range(0, now.commandCount())
          .forEach(command -> draws.put(now.command(command), now.drawOf(command)));
      drawsRevision = scene.revision();
    }
    return commandsIn(node)
        .map(command -> draws.getOrDefault(command, -1))
        .filter(draw -> draw >= 0)
        .sorted()
        .map(draw -> new Span(draw, draw, 1))
        .reduce(Span::then)
        .orElse(null);
  }

  private static Stream<RenderCommand> commandsIn(Node node) {
    return Stream.concat(
        node.content().commands().stream(),
        node.drawOrder().stream().flatMap(NodeBatches::commandsIn));
  }

  /** Null for a node that draws nothing. */
  @Nullable Span of(long node) {
    return spans.get(node);
  }

  /** Whether every node is in the same batches in both. */
  boolean isLike(NodeBatches other) {
    return spans.equals(other.spans);
  }
}
