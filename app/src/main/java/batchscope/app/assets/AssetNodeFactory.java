package batchscope.app.assets;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Makes nodes of assets. */
final class AssetNodeFactory {
  /** Several nodes that are made at once are set off by this much, so that each can be seen. */
  private static final double FAN = 16;

  private AssetNodeFactory() {}

  /** Adds the nodes in one step, around a point of the scene, and returns them. */
  static List<Node> add(
      List<AssetItem> assets,
      StructureEdits structure,
      InsertionPoint place,
      Vector2dc point,
      History history) {
    List<Node> nodes =
        assets.stream()
            .map(asset -> asset.toNode(structure.format(), structure.scene().assets()))
            .toList();
    List<Edit> edits = new ArrayList<>(List.of(structure.add(nodes, place)));
    for (int i = 0; i < nodes.size(); i++) {
      edits.add(TransformEdits.centre(nodes.get(i), new Vector2d(point).add(i * FAN, -i * FAN)));
    }
    String what = nodes.size() == 1 ? nodes.get(0).name() : Formatting.count(nodes.size(), "Node");
    history.perform("Add " + what, Edit.all(edits));
    return nodes;
  }
}
