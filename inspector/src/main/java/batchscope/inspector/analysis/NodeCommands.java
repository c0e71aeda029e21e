package batchscope.inspector.analysis;

import batchscope.renderer.frame.Frame;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the commands of nodes. Commands of different frames are matched by their node and their
 * index among that node's commands.
 */
public final class NodeCommands {
  private NodeCommands() {}

  /** A node's commands, in the order of execution. */
  public static IntStream of(Frame frame, long node) {
    return IntStream.range(0, frame.commandCount())
        .filter(command -> frame.command(command).source().id() == node);
  }

  /** The command that stands for a node: its first that draws colour, or else its first. */
  public static OptionalInt principal(Frame frame, long node) {
    OptionalInt drawing = of(frame, node).filter(command -> drawsColor(frame, command)).findFirst();
    return drawing.isPresent() ? drawing : of(frame, node).findFirst();
  }

  public static boolean drawsColor(Frame frame, int command) {
    return frame.drawOf(command) >= 0 && frame.state(command).drawsColor();
  }

  /** Maps {@code commands} of frame {@code from} to the matching commands of frame {@code to}. */
  public static BitSet follow(Frame from, BitSet commands, Frame to) {
    BitSet followed = new BitSet();
    if (commands.isEmpty()) {
      return followed;
    }
    Set<Long> nodes = new HashSet<>();
    commands.stream().forEach(command -> nodes.add(from.command(command).source().id()));
    Map<Long, List<Integer>> now = byNode(to, nodes);
    byNode(from, nodes)
        .forEach(
            (node, before) -> {
              List<Integer> after = now.getOrDefault(node, List.of());
              for (int turn = 0; turn < Math.min(before.size(), after.size()); turn++) {
                followed.set(after.get(turn), commands.get(before.get(turn)));
              }
            });
    return followed;
  }

  private static Map<Long, List<Integer>> byNode(Frame frame, Set<Long> nodes) {
    Map<Long, List<Integer>> commands = new HashMap<>();
    for (int command = 0; command < frame.commandCount(); command++) {
      Long node = frame.command(command).source().id();
      if (nodes.contains(node)) {
        commands.computeIfAbsent(node, unused -> new ArrayList<>()).add(command);
      }
    }
    return commands;
  }
}
