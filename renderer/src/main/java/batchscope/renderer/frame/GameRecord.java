package batchscope.renderer.frame;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.TextureStorage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a running game said of a frame, besides its commands and draws.
 *
 * @param program the game's name
 * @param driver the game's graphics driver, in its own words
 * @param engineDrawCalls the engine's own counter, which misses some draws
 * @param nodes the tree, with each parent before its children
 * @param screenshot the game's own picture of the frame
 * @param window its format, and what it held before the frame. If there is nothing to replay, that
 *     is the screenshot
 * @param replayable false if the game did not draw with OpenGL, so that textures, shaders and state
 *     are absent
 * @param file the capture that said all this
 */
public record GameRecord(
    String program,
    String driver,
    int engineDrawCalls,
    List<GameNode> nodes,
    @Nullable Pixels screenshot,
    TextureStorage window,
    boolean replayable,
    CaptureFile file) {

  /** Writes a capture as it was received, since only a game can state one. */
  @FunctionalInterface
  public interface CaptureFile {
    void writeTo(OutputStream out) throws IOException;
  }

  public GameRecord {
    nodes = List.copyOf(nodes);
  }

  /**
   * The node with this {@link Source#id} and its ancestors, root first. Empty if the tree lacks it.
   */
  public List<GameNode> pathTo(long id) {
    Deque<GameNode> path = new ArrayDeque<>();
    GameNode node =
        nodes.stream().filter(each -> each.source().id() == id).findFirst().orElse(null);
    while (node != null) {
      path.addFirst(node);
      node = node.parent() < 0 ? null : nodes.get(node.parent());
    }
    return List.copyOf(path);
  }
}
