package batchscope.scenes.project.code;

import batchscope.scenes.tree.Node;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the game's code can find a node by. */
public record NodeIdentity(
    String name, int tag, String customClass, @Nullable NodeIdentity parent) {
  public static NodeIdentity of(Node node) {
    Node parent = node.parent();
    return new NodeIdentity(
        node.name(),
        node.stored(Node.TAG),
        node.stored(Node.CUSTOM_CLASS),
        parent == null ? null : of(parent));
  }

  Stream<NodeIdentity> andAncestors() {
    return Stream.iterate(this, Objects::nonNull, NodeIdentity::parent);
  }
}
