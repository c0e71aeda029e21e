package batchscope.inspector.pane.command;

import batchscope.inspector.control.Controls;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.frame.GameNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The selected node of a game's capture, as it was in that frame. */
public final class GameNodePane extends InspectorPane {
  private final RowTable table = new RowTable("game-node");
  private List<Map.Entry<String, String>> rows = List.of();

  public GameNodePane(Inspection inspection) {
    super("game-node-pane", inspection);
    table.column("Property", 110, row -> rows.get(row).getKey(), Controls.MUTED);
    table.column("Value", 260, row -> rows.get(row).getValue());
  }

  @Override
  protected void refresh() {
    List<Long> selected = inspection.nodes();
    List<GameNode> path =
        selected.isEmpty()
            ? List.of()
            : inspection
                .frame()
                .game()
                .map(game -> game.pathTo(selected.get(selected.size() - 1)))
                .orElse(List.of());
    if (path.isEmpty()) {
      setCenter(
          Controls.emptyState(
              MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
              "No node selected",
              "Click the picture or the tree to see a node as it was in the game."));
      return;
    }
    GameNode node = path.get(path.size() - 1);
    Stream<Map.Entry<String, String>> identity =
        Stream.of(
            Map.entry("Name", node.source().name()),
            Map.entry("Class", node.className()),
            Map.entry("Visible", node.visible() ? "yes" : "no"));
    table.fill(0);
    rows = Stream.concat(identity, node.properties().entrySet().stream()).toList();
    table.fill(rows.size());
    setCenter(table);
  }
}
