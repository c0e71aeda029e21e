package batchscope.app.editor.canvas;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.analysis.shape.Picking;
import batchscope.inspector.model.Inspection;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.transform.OffscreenNode;
import batchscope.scenes.edit.transform.OrientedBox;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.joml.Vector2dc;

/**
 * The unlocked nodes that colour a pixel, topmost first, and what a click there selects.
 *
 * @param topCommand the command by which the topmost does
 */
record HitTest(List<Node> nodes, int topCommand) {
  static final HitTest NONE = new HitTest(List.of(), Inspection.NONE);

  static HitTest at(Point2D point, Inspection inspection, Scene scene) {
    FrameReplay shown = inspection.replay(inspection.drawnCount());
    Map<Long, Integer> commands = new LinkedHashMap<>();
    Picking.at(
            inspection.frame(),
            (float) Math.floor(point.getX()) + 0.5f,
            (float) Math.floor(point.getY()) + 0.5f,
            command -> command < shown.end() && !shown.skips(command))
        .forEach(hit -> commands.putIfAbsent(inspection.frame().command(hit).source().id(), hit));
    List<Node> nodes =
        scene.findAll(List.copyOf(commands.keySet())).stream()
            .filter(node -> !node.get(Node.LOCKED))
            .toList();
    return nodes.isEmpty()
        ? NONE
        : new HitTest(nodes, requireNonNull(commands.get(nodes.get(0).id())));
  }

  /** These or, if there are none, the nodes outside the frame whose boxes hold the point. */
  HitTest or(List<OffscreenNode> strays, Vector2dc point) {
    if (!nodes.isEmpty()) {
      return this;
    }
    List<Node> found = new ArrayList<>();
    strays.stream()
        .filter(stray -> stray.box().contains(point) && !stray.node().get(Node.LOCKED))
        .forEach(stray -> found.add(0, stray.node()));
    return new HitTest(found, Inspection.NONE);
  }

  /** Whether something is drawn here after that command. */
  boolean cover(int command) {
    return !nodes.isEmpty() && topCommand > command;
  }

  Optional<Node> top() {
    return nodes.stream().findFirst();
  }

  /**
   * Whether the topmost is selected, or is part of a selected group that has no area of its own.
   */
  boolean belongTo(List<Node> selection) {
    return top()
        .filter(
            node ->
                selection.contains(node)
                    || Selections.ancestors(node)
                        .filter(above -> above.parent() != null && !OrientedBox.hasSize(above))
                        .anyMatch(selection::contains))
        .isPresent();
  }

  /** The selection with the topmost added, or taken out if it is there. */
  List<Node> toggle(List<Node> selection) {
    List<Node> toggled = new ArrayList<>(selection);
    top().filter(node -> !toggled.remove(node)).ifPresent(toggled::add);
    return toggled;
  }

  /** The one beneath the selected node, and after the lowest the topmost again. */
  List<Node> beneath(List<Node> selection) {
    int selected = selection.size() == 1 ? nodes.indexOf(selection.get(0)) : -1;
    return nodes.isEmpty() ? nodes : List.of(nodes.get((selected + 1) % nodes.size()));
  }
}
