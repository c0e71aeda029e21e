package batchscope.scenes.optimize.rule;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.studio.BoneNode;
import batchscope.scenes.node.widget.ListView;
import batchscope.scenes.node.widget.PageView;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Channel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Moves a node back to the last sibling that ends in the material it begins with, if it overlaps
 * none of those that it passes. No node changes its parent, and so none leaves its clip.
 */
public final class ReorderRule {
  /** What a subtree issues first and last. Equal ends merge. */
  private record Ends(int firstAt, Object first, int lastAt, Object last) {
    Ends and(Ends other) {
      Ends early = firstAt < other.firstAt ? this : other;
      Ends late = lastAt > other.lastAt ? this : other;
      return new Ends(early.firstAt, early.first, late.lastAt, late.last);
    }
  }

  private final Map<Long, Ends> ends = new HashMap<>();
  private final AnimatedChannels tracks;
  private final NodeFootprints footprints;
  private final List<EditStep> steps = new ArrayList<>();

  private ReorderRule(Scene scene, Progress progress) {
    Frame frame = scene.record(View.DEFAULT.withoutCulling());
    for (int command = 0; command < frame.commandCount(); command++) {
      RenderCommand issued = frame.command(command);
      Object key = mergeKey(issued);
      int at = frame.submissionIndex(command);
      ends.merge(issued.source().id(), new Ends(at, key, at, key), Ends::and);
    }
    tracks = new AnimatedChannels(scene);
    footprints = new NodeFootprints(scene, progress);
  }

  /** Leaves the scene revealed. */
  public static List<EditStep> propose(Scene scene, Progress progress) {
    ReorderRule reordering = new ReorderRule(scene, progress);
    reordering.visit(scene.root());
    return reordering.steps;
  }

  private static Object mergeKey(RenderCommand command) {
    return command instanceof TrianglesCommand triangles && !triangles.skipsBatching()
        ? List.of(triangles.material(), triangles.order())
        : new Object();
  }

  private void visit(Node parent) {
    parent.children().forEach(this::visit);
    List<Node> drawn =
        parent.children().stream()
            .skip(parent.type().firstChildRole() == null ? 0 : 1)
            .sorted(Comparator.comparing(child -> child.stored(Node.LOCAL_Z)))
            .toList();
    int behind = (int) drawn.stream().filter(child -> child.stored(Node.LOCAL_Z) < 0).count();
    List<Node> order = drawn;
    if (drawn.size() > 2 && isFreeToOrder(parent)) {
      order = new ArrayList<>(gathered(drawn.subList(0, behind)));
      order.addAll(gathered(drawn.subList(behind, drawn.size())));
      if (breaks(order) < breaks(drawn)) {
        addStep(parent, drawn, order);
      } else {
        order = drawn;
      }
    }
    renumber(parent, drawn, order);
  }

  /** Gives the parent the ends that it has once its children are in {@code order}. */
  private void renumber(Node parent, List<Node> drawn, List<Node> order) {
    List<Ends> was = endsOf(drawn);
    List<Ends> now = endsOf(order);
    if (!was.isEmpty()) {
      Ends whole = was.stream().reduce(Ends::and).orElseThrow();
      Object last = now.get(now.size() - 1).last;
      ends.merge(
          parent.id(), new Ends(whole.firstAt, now.get(0).first, whole.lastAt, last), Ends::and);
    }
  }

  /** In a list the order is the layout, and a skeleton orders skins across its bones. */
  private boolean isFreeToOrder(Node parent) {
    return !(parent instanceof ListView || parent instanceof PageView || parent instanceof BoneNode)
        && parent.children().stream().noneMatch(child -> tracks.animate(child, Channel.LOCAL_Z));
  }

  private List<Node> gathered(List<Node> siblings) {
    SpatialGrid taken = new SpatialGrid(siblings.stream().map(footprints::of).toList());
    List<List<Node>> runs = new ArrayList<>();
    Map<Object, Integer> runEndingIn = new HashMap<>();
    for (Node node : siblings) {
      Ends own = ends.get(node.id());
      Bounds box = footprints.of(node);
      Integer run = own == null ? null : runEndingIn.remove(own.first);
      if (run == null || taken.covers(box, run)) {
        run = runs.size();
        runs.add(new ArrayList<>());
      }
      runs.get(run).add(node);
      taken.add(box, run);
      if (own != null) {
        runEndingIn.merge(own.last, run, Math::max);
      }
    }
    return runs.stream().flatMap(List::stream).toList();
  }

  private List<Ends> endsOf(List<Node> nodes) {
    return nodes.stream().map(node -> ends.get(node.id())).filter(Objects::nonNull).toList();
  }

  private int breaks(List<Node> order) {
    List<Ends> issued = endsOf(order);
    int breaks = 0;
    for (int i = 1; i < issued.size(); i++) {
      breaks += issued.get(i - 1).last.equals(issued.get(i).first) ? 0 : 1;
    }
    return breaks;
  }

  /** Each place in the order keeps its local Z, and the file lists the nodes as they are drawn. */
  private void addStep(Node parent, List<Node> drawn, List<Node> order) {
    long id = parent.id();
    List<Long> ids = order.stream().map(Node::id).toList();
    List<Integer> depths = drawn.stream().map(child -> child.stored(Node.LOCAL_Z)).toList();
    steps.add(new EditStep(id, target -> arrange(target, target.node(id), ids, depths)));
  }

  private static Edit arrange(NodeIndex target, Node parent, List<Long> ids, List<Integer> depths) {
    List<Node> children =
        new ArrayList<>(parent.children().subList(0, parent.children().size() - ids.size()));
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < ids.size(); i++) {
      children.add(target.node(ids.get(i)));
      edits.add(Edit.set(target.node(ids.get(i)), Node.LOCAL_Z, depths.get(i)));
    }
    edits.add(Edit.arrange(parent, children));
    return Edit.all(edits);
  }
}
