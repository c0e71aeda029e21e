package batchscope.scenes.optimize.change;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.function.Function;

/**
 * One edit, not yet tied to a copy of the scene.
 *
 * @param node the ID of the node concerned
 */
public record EditStep(long node, Function<NodeIndex, Edit> edit) {
  public static <T> EditStep set(Node node, Property<T> property, T value) {
    long id = node.id();
    return new EditStep(id, target -> Edit.set(target.node(id), property, value));
  }

  /** Makes the steps in order, as one edit. */
  public static Edit all(List<EditStep> steps, Scene scene) {
    return () -> {
      NodeIndex target = new NodeIndex(scene);
      // A step may look for a node that the one before puts there, so each is tied at its turn.
      List<Edit> edits =
          steps.stream().<Edit>map(step -> () -> step.edit.apply(target).apply()).toList();
      return Edit.all(edits).apply();
    };
  }
}
