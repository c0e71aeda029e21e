package batchscope.inspector.analysis.diff;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.joml.Matrix4x3f;

/**
 * Pairs the nodes of two frames, and then each pair's commands. IDs alone are not enough: a file
 * that stores none numbers its nodes in order, so that one insertion shifts all later IDs.
 */
final class CommandMatching {
  static final int UNMATCHED = -1;

  /** What two nodes must share to be one, surest first. Each looks at those still unpaired. */
  private static final List<Function<Node, Object>> NODE_KEYS =
      List.of(
          node -> List.of(node.source, node.image, node.mv),
          node -> List.of(node.source.name(), node.source.alias(), node.image, node.mv),
          node -> List.of(node.source, node.image),
          node -> List.of(node.source.name(), node.source.alias(), node.image),
          node -> node.source,
          node -> node.source.label(),
          node -> node.source.id());

  /** The commands of one source, with the image file and the MV of the first. */
  private record Node(Source source, String image, Matrix4x3f mv, List<FrameCommand> commands) {}

  /** For each command of the first frame, the same command in the second. */
  final int[] forward;

  final int[] backward;

  CommandMatching(Frame before, Frame after) {
    forward = new int[before.commandCount()];
    backward = new int[after.commandCount()];
    Arrays.fill(forward, UNMATCHED);
    Arrays.fill(backward, UNMATCHED);
    pair(nodesOf(before), nodesOf(after), NODE_KEYS, this::pairCommands);
  }

  private void pairCommands(Node before, Node after) {
    pair(
        before.commands,
        after.commands,
        List.of(CommandMatching::exactKind, CommandMatching::kind),
        (first, second) -> {
          forward[first.index()] = second.index();
          backward[second.index()] = first.index();
        });
  }

  private static Object exactKind(FrameCommand command) {
    RenderCommand own = command.command();
    return Arrays.asList(
        kind(command), imageOf(command), own.geometry() == null ? null : own.geometry().mode());
  }

  private static Object kind(FrameCommand command) {
    return command.command() instanceof CustomCommand custom
        ? custom.action().getClass()
        : command.command().type();
  }

  /** Key by key, pairs what is left on each side with an equal key, in order. */
  private static <T> void pair(
      List<T> before, List<T> after, List<Function<T, Object>> keys, BiConsumer<T, T> paired) {
    boolean[] beforeTaken = new boolean[before.size()];
    boolean[] afterTaken = new boolean[after.size()];
    for (Function<T, Object> key : keys) {
      Map<Object, Deque<Integer>> waiting = new HashMap<>();
      for (int i = 0; i < after.size(); i++) {
        if (!afterTaken[i]) {
          waiting.computeIfAbsent(key.apply(after.get(i)), unused -> new ArrayDeque<>(1)).add(i);
        }
      }
      for (int i = 0; i < before.size(); i++) {
        Deque<Integer> candidates = beforeTaken[i] ? null : waiting.get(key.apply(before.get(i)));
        if (candidates != null && !candidates.isEmpty()) {
          int partner = candidates.remove();
          beforeTaken[i] = true;
          afterTaken[partner] = true;
          paired.accept(before.get(i), after.get(partner));
        }
      }
    }
  }

  private static List<Node> nodesOf(Frame frame) {
    Map<Source, Node> nodes = new LinkedHashMap<>();
    for (int index : frame.submissionOrder()) {
      FrameCommand command = new FrameCommand(frame, index);
      nodes
          .computeIfAbsent(
              command.source().node(),
              source -> new Node(source, imageOf(command), command.mv(), new ArrayList<>(1)))
          .commands
          .add(command);
    }
    return List.copyOf(nodes.values());
  }

  private static String imageOf(FrameCommand command) {
    Texture texture = command.texture();
    return texture != null && texture.origin() == Texture.Origin.FILE ? texture.key() : "";
  }

  /** For each command of the second frame, whether it is among the fewest that must have moved. */
  boolean[] reordered() {
    // The rest are a longest increasing subsequence, found by patience sorting.
    int[] pileTops = new int[backward.length];
    int[] pileValues = new int[backward.length];
    int[] predecessor = new int[backward.length];
    boolean[] moved = new boolean[backward.length];
    int piles = 0;
    for (int command = 0; command < backward.length; command++) {
      if (backward[command] != UNMATCHED) {
        int pile = -1 - Arrays.binarySearch(pileValues, 0, piles, backward[command]);
        predecessor[command] = pile == 0 ? UNMATCHED : pileTops[pile - 1];
        pileTops[pile] = command;
        pileValues[pile] = backward[command];
        piles = Math.max(piles, pile + 1);
        moved[command] = true;
      }
    }
    for (int kept = piles == 0 ? UNMATCHED : pileTops[piles - 1];
        kept != UNMATCHED;
        kept = predecessor[kept]) {
      moved[kept] = false;
    }
    return moved;
  }
}
