package batchscope.renderer.capture;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.GameNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;

/** The node of each of a game's commands. Where the agent found none, it is inferred. */
final class GameOwners {
  private static final int NONE = -1;

  /**
   * These draw nothing of their own, or hold their commands, so the agent would have named them.
   */
  private static final Set<String> NEVER_INFERRED = Set.of("Node", "Scene", "Sprite");

  private final List<CaptureMap> commands;
  private final GameNodeReader tree;
  private final int[] owners;

  GameOwners(List<CaptureMap> commands, GameNodeReader tree) throws BadCaptureException {
    this.commands = commands;
    this.tree = tree;
    owners = new int[commands.size()];
    for (int index = 0; index < owners.length; index++) {
      CaptureMap command = commands.get(index);
      owners[index] = command.has("node") ? command.within("node", tree.nodes().size()) : NONE;
    }
    inferByMv();
    inferByNeighbours();
  }

  /** The owner's place in the tree, or -1. */
  int of(int command) {
    return owners[command];
  }

  Source sourceOf(int command) {
    if (owners[command] == NONE) {
      return Source.UNKNOWN;
    }
    Source owner = tree.nodes().get(owners[command]).source();
    return commands.get(command).has("node") ? owner : owner.inferred();
  }

  /** A command's own MV, or else its owner's. */
  Matrix4x3f mvOf(int command) throws BadCaptureException {
    CaptureMap own = commands.get(command);
    CaptureMap holder =
        own.has("mv") || owners[command] == NONE ? own : tree.stated(owners[command]);
    return holder.has("mv") ? holder.matrix("mv").get4x3(new Matrix4x3f()) : new Matrix4x3f();
  }

  /** The key of the texture that the owner shows, or empty. */
  String textureKeyOf(int command) throws BadCaptureException {
    return owners[command] == NONE ? "" : tree.stated(owners[command]).optionalText("texture");
  }

  /** A child with no transform of its own has its parent's MV, and is the likelier owner. */
  private void inferByMv() throws BadCaptureException {
    Map<Matrix4f, Integer> byMv = new HashMap<>();
    boolean[] shown = new boolean[tree.nodes().size()];
    for (int index = 0; index < shown.length; index++) {
      GameNode node = tree.nodes().get(index);
      shown[index] = node.visible() && (node.parent() == NONE || shown[node.parent()]);
      if (shown[index]
          && !NEVER_INFERRED.contains(node.className())
          && tree.stated(index).has("mv")) {
        byMv.put(tree.stated(index).matrix("mv"), index);
      }
    }
    for (int index = 0; index < owners.length; index++) {
      if (owners[index] == NONE && commands.get(index).has("mv")) {
        owners[index] = byMv.getOrDefault(commands.get(index).matrix("mv"), NONE);
      }
    }
  }

  /**
   * What is left is mostly a group or a callback from Axmol's pools. A node opens a group for its
   * own commands, and begins it with one of them.
   */
  private void inferByNeighbours() throws BadCaptureException {
    int[] nextOwned = new int[owners.length + 1];
    nextOwned[owners.length] = owners.length;
    for (int index = owners.length - 1; index >= 0; index--) {
      nextOwned[index] =
          owners[index] != NONE && groupOf(index) == NONE ? index : nextOwned[index + 1];
    }
    for (int index = 0; index < owners.length; index++) {
      if (owners[index] == NONE && is("group", index) && !holdsContent(index)) {
        owners[index] = ownerBeside(index, index + 1);
      }
      if (owners[index] == NONE) {
        owners[index] =
            groupOf(index) == NONE
                ? between(ownerBeside(index, index - 1), ownerBeside(index, nextOwned[index]))
                : owners[groupOf(index)];
      }
    }
  }

  /** A clip puts its content in a second group, after the callback that applies its stencil. */
  private boolean holdsContent(int group) throws BadCaptureException {
    return groupOf(group) != NONE
        && is("callback", group - 1)
        && owners[group - 1] == owners[groupOf(group)];
  }

  /** A grid wraps its picture in callbacks. Else it is the node above both sides. */
  private int between(int before, int after) {
    for (int side : new int[] {before, after}) {
      if (side != NONE && tree.nodes().get(side).className().equals("NodeGrid")) {
        return side;
      }
    }
    // A parent comes before its children, so the later of two nodes is never the ancestor.
    int earlier = Math.min(before, after);
    int later = Math.max(before, after);
    while (earlier != NONE && earlier != later) {
      int parent = tree.nodes().get(later).parent();
      later = Math.max(earlier, parent);
      earlier = Math.min(earlier, parent);
    }
    return earlier;
  }

  private int ownerBeside(int command, int other) throws BadCaptureException {
    boolean samePass =
        other >= 0
            && other < owners.length
            && commands.get(other).whole("pass") == commands.get(command).whole("pass");
    return samePass ? owners[other] : NONE;
  }

  private int groupOf(int command) throws BadCaptureException {
    return commands.get(command).has("group")
        ? commands.get(command).within("group", command)
        : NONE;
  }

  private boolean is(String type, int command) throws BadCaptureException {
    return commands.get(command).text("type").equals(type);
  }
}
