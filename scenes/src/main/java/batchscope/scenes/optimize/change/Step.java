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
public record Step(long node, Function<Target, Edit> edit) {
  public static <T> Step set(Node node, Property<T> property, T value) {
    long id = node.id();
    return new Step(id, target -> Edit.set(target.node(id), property, value));
  }

  /** Makes the steps in order, as one edit. */
  public static Edit all(List<Step> steps, Scene scene) {
    return () -> {
      Target target = new Target(scene);
      // A step may look for a node that the one before puts there, so each is tied at its turn.
      List<Edit> edits =
          steps.stream().<Edit>map(step -> () -> step.edit.apply(target).apply()).toList();
      return Edit.all(edits).apply();
    };
  }
}
