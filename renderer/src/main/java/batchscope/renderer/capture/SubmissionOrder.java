package batchscope.renderer.capture;

import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.frame.GameNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;

/**
 * Rebuilds the order in which a game submitted its commands. The engine keeps it within each queue
 * group until it sorts them. Between the groups, the order of their owners in the visit stands in.
 */
final class SubmissionOrder {
  /** The main queue of a pass has no enclosing group, and -1 for it. */
  private record QueueId(long pass, int group) {}

  private record Waiting(int command, long position, int visit) {}

  private final Map<QueueId, Map<Integer, PriorityQueue<Waiting>>> queues = new LinkedHashMap<>();
  private final int[] places;
  private int next;

  private SubmissionOrder(int commands) {
    places = new int[commands];
  }

  /** Returns a number for each command, which sorts those of a pass as they were submitted. */
  static int[] of(List<CaptureMap> commands, GameOwners owners, List<GameNode> nodes)
      throws BadCaptureException {
    SubmissionOrder order = new SubmissionOrder(commands.size());
    int[] visits = visitOrder(nodes);
    int[] depths = new int[commands.size()];
    for (int index = 0; index < commands.size(); index++) {
      CaptureMap command = commands.get(index);
      int group = command.has("group") ? command.within("group", index) : -1;
      depths[index] = group < 0 ? 0 : depths[group] + 1;
      CaptureLimits.checkNesting(depths[index]);
      order
          .queues
          .computeIfAbsent(new QueueId(command.whole("pass"), group), unused -> new TreeMap<>())
          .computeIfAbsent(
              command.within("queueGroup", QueueGroup.values().length),
              unused ->
                  new PriorityQueue<>(
                      Comparator.comparingLong(Waiting::position)
                          .thenComparingInt(Waiting::command)))
          .add(
              new Waiting(
                  index,
                  command.whole("order"),
                  owners.of(index) < 0 ? -1 : visits[owners.of(index)]));
    }
    order.queues.keySet().stream().filter(queue -> queue.group < 0).forEach(order::number);
    return order.places;
  }

  private void number(QueueId queue) {
    Collection<PriorityQueue<Waiting>> groups = queues.getOrDefault(queue, Map.of()).values();
    for (int left = groups.stream().mapToInt(Collection::size).sum(); left > 0; left--) {
      int command =
          groups.stream()
              .filter(group -> !group.isEmpty())
              .min(Comparator.comparingInt(group -> group.element().visit))
              .orElseThrow()
              .remove()
              .command;
      places[command] = next++;
      number(new QueueId(queue.pass, command));
    }
  }

  /** A node draws after its children of negative local Z, and before the others. */
  private static int[] visitOrder(List<GameNode> nodes) {
    int[] sizes = new int[nodes.size()];
    int[] visits = new int[nodes.size()];
    for (int index = nodes.size() - 1; index >= 0; index--) {
      GameNode node = nodes.get(index);
      sizes[index]++;
      if (node.parent() >= 0) {
        sizes[node.parent()] += sizes[index];
        visits[node.parent()] += node.localZ() < 0 ? sizes[index] : 0;
      }
    }
    // Each node now has the count of those behind it. Its place in the list is too late by one for
    // each
    // ancestor that draws after it.
    int[] ancestorsInFront = new int[nodes.size()];
    for (int index = 0; index < nodes.size(); index++) {
      GameNode node = nodes.get(index);
      if (node.parent() >= 0) {
        ancestorsInFront[index] = ancestorsInFront[node.parent()] + (node.localZ() < 0 ? 1 : 0);
      }
      visits[index] += index - ancestorsInFront[index];
    }
    return visits;
  }
}
