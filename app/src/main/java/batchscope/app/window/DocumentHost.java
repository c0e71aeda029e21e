package batchscope.app.window;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.pixel.PixelHistory;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.ShaderEditing;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Answers the inspector's questions from a document's scene and from OpenGL. */
record DocumentHost(Document document, RenderThread renderer, ShaderEditing shaders)
    implements FrameHost {
  @Override
  public Optional<ShaderEditing> shaderEditing() {
    return Optional.of(shaders);
  }

  @Override
  public String whyNothingDrawn(long node) {
    Optional<GameRecord> game = document.inspection().frame().game();
    if (game.isPresent()) {
      return explain(game.get().pathTo(node));
    }
    return Optional.<Scene>ofNullable(document.scene().getValue())
        .flatMap(scene -> scene.find(node))
        .map(DocumentHost::explain)
        .orElseGet(() -> FrameHost.super.whyNothingDrawn(node));
  }

  private static String explain(Node node) {
    String name = node.source().label();
    for (Node above = node; above != null; above = above.parent()) {
      if (!above.get(Node.VISIBLE)) {
        return above.equals(node)
            ? name + " is hidden."
            : name + " is hidden, because " + above.source().label() + " above it is.";
      }
    }
    return hasCommands(node)
        ? name + " is culled: it lies outside the frame."
        : name + " is empty: it has nothing of its own to draw.";
  }

  private static String explain(List<GameNode> path) {
    if (path.isEmpty()) {
      return "This node was not in the game's tree in this frame.";
    }
    GameNode node = path.get(path.size() - 1);
    String name = node.source().label();
    return path.stream()
        .filter(above -> !above.visible())
        .reduce((outer, inner) -> inner)
        .map(
            hidden ->
                hidden.equals(node)
                    ? name + " is hidden."
                    : name + " is hidden, because " + hidden.source().label() + " above it is.")
        .orElse(
            name
                + " issued no command: it has nothing of its own to draw, lies outside the frame, or is drawn by its parent.");
  }

  private static boolean hasCommands(Node node) {
    return !node.content().commands().isEmpty()
        || node.content().parts().stream().anyMatch(DocumentHost::hasCommands);
  }

  @Override
  public CompletableFuture<PixelHistory> pixelHistory(FrameReplay replay, Pixel pixel) {
    return renderer.submit("pixel", backend -> PixelHistory.of(backend, replay, pixel));
  }

  @Override
  public CompletableFuture<Pixels> readTarget(Frame frame, Texture target, int commands) {
    return renderer.submit(
        "read " + target.key(),
        backend -> {
          backend.drawUpTo(frame, commands);
          return backend.read(target);
        });
  }
}
