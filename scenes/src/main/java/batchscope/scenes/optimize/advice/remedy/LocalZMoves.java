package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives families of siblings the next local Z up or down, where they alternate with others of their
 * own. No node changes its parent, and so none leaves its clip.
 */
public record LocalZMoves(Map<NodeFamily, Integer> depths) implements Reordering {
  public static final LocalZMoves NONE = new LocalZMoves(Map.of());

  /** These lay their children out in order, or draw them in their own way. */
  private static final Pattern OWN_ORDER =
      Pattern.compile("ListView|PageView|[HV]Box|BatchNode|Armature|Bone|Skeleton|RichText|Label");

  @Override
  public List<Reordering> withAnotherMove(List<RevisedCapture> now) {
    List<Reordering> grown = new ArrayList<>();
    for (NodeFamily family : FamilyMoves.busiest(now, LocalZMoves::familiesAbove)) {
      List<CapturedNode> members =
          now.stream().flatMap(capture -> capture.captured().membersOf(family).stream()).toList();
      Set<Integer> shared = members.stream().map(this::depthOf).collect(Collectors.toSet());
      if (shared.size() == 1 && !isInOwnOrder(family)) {
        List<CapturedNode> parents =
            members.stream().map(member -> requireNonNull(member.parent())).distinct().toList();
        int z = shared.iterator().next();
        Stream.of(z - 1L, z + 1L)
            .filter(to -> to == to.intValue())
            .flatMap(to -> moved(family, parents, z, to.intValue()).stream())
            .forEach(grown::add);
      }
    }
    return grown;
  }

  /** A ListView's items are the children of its inner container. */
  private static boolean isInOwnOrder(NodeFamily family) {
    return OWN_ORDER.matcher(family.typeAbove(1)).find()
        || family.typeAbove(2).matches(".*(List|Page)View");
  }

  /** The command's owner and its ancestors, any of which could move it. */
  private static Stream<NodeFamily> familiesAbove(CapturedFrame captured, RevisedCommand revised) {
    return Stream.iterate(
            captured.ownerOf(revised.original()), Objects::nonNull, CapturedNode::parent)
        .filter(
            node -> node.isOrdinaryChild() && requireNonNull(node.parent()).children().size() > 2)
        .map(CapturedNode::family);
  }

  private int depthOf(CapturedNode node) {
    return depths.getOrDefault(node.family(), node.localZ());
  }

  /**
   * Empty if a sibling has the new Z, since the order among equals depends on when each was added.
   */
  private Optional<LocalZMoves> moved(
      NodeFamily family, List<CapturedNode> parents, int from, int to) {
    Map<NodeFamily, Integer> more = new LinkedHashMap<>(depths);
    Set<NodeFamily> moved = new LinkedHashSet<>(List.of(family));
    for (CapturedNode parent : parents) {
      List<@Nullable NodeFamily> equals = new ArrayList<>();
      parent.children().stream()
          .filter(child -> child.isOrdinaryChild() && depthOf(child) == from)
          .forEach(child -> equals.add(child.family()));
      FamilyMoves.beyond(equals, new HashSet<>(List.of(family)), to > from)
          .forEach(follower -> moved.add(requireNonNull(follower)));
    }
    for (CapturedNode parent : parents) {
      boolean passesParent = (from < 0) != (to < 0);
      boolean drawsItself =
          !parent.commands().isEmpty()
              || !parent.children().stream().allMatch(CapturedNode::isOrdinaryChild);
      if ((passesParent && drawsItself)
          || parent.children().stream()
              .filter(CapturedNode::isOrdinaryChild)
              .anyMatch(
                  child ->
                      depthOf(child) == to
                          || (moved.contains(child.family()) && depthOf(child) != from))) {
        return Optional.empty();
      }
    }
    moved.forEach(each -> more.put(each, to));
    return Optional.of(new LocalZMoves(more));
  }

  @Override
  public int size() {
    return depths.size();
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.LOCAL_Z;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    CapturedFrame captured = capture.captured();
    int[] places =
        capture.revision().commands().stream().mapToInt(RevisedCommand::submitted).toArray();
    nodes(captured).stream()
        .map(node -> requireNonNull(node.parent()))
        .distinct()
        .forEach(parent -> sortChildren(parent, captured.frame(), places));
    return capture.map(revised -> revised.submittedAt(places[revised.original()]));
  }

  /**
   * The commands of the children swap the places that they have, in each pass and on each side of
   * the parent.
   */
  private void sortChildren(CapturedNode parent, Frame frame, int[] places) {
    Map<Integer, Integer> depthOfCommand = new HashMap<>();
    parent.children().stream()
        .filter(CapturedNode::isOrdinaryChild)
        .forEach(
            child ->
                child
                    .allCommands()
                    .forEach(command -> depthOfCommand.put(command, depthOf(child))));
    for (List<Integer> commands :
        depthOfCommand.keySet().stream()
            .sorted(Comparator.comparingInt(command -> places[command]))
            .collect(Collectors.groupingBy(frame::passOf))
            .values()) {
      int[] taken = commands.stream().mapToInt(command -> places[command]).toArray();
      commands.sort(Comparator.comparing(command -> requireNonNull(depthOfCommand.get(command))));
      for (int i = 0; i < taken.length; i++) {
        places[commands.get(i)] = taken[i];
      }
    }
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return captured.nodes().stream().filter(node -> depths.containsKey(node.family())).toList();
  }

  @Override
  public Optional<List<NodeSetting>> settings(CapturedFrame captured) {
    return Optional.of(
        nodes(captured).stream()
            .<NodeSetting>map(node -> new NodeSetting.SetLocalZ(node.source(), depthOf(node)))
            .toList());
  }

  @Override
  public List<String> code() {
    List<String> lines = new ArrayList<>();
    depths.forEach(
        (family, z) -> {
          lines.add(Cpp.forEach(family));
          lines.add("parent->addChild(node, " + z + ");");
        });
    return lines;
  }
}
