package batchscope.app.attach;

import batchscope.app.game.LiveLink;
import batchscope.app.game.tweak.NodeHandle;
import batchscope.app.game.tweak.Tweak;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.GameNode;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The game's tree as it is now, and the values of the selected node. */
public final class LiveNodes {
  private static final long LEAST_PAUSE_NANOS = 1_000_000_000;

  /**
   * Listing a node costs a debug build about a thousandth of this, so a large tree waits longer.
   */
  private static final long PAUSE_NANOS_PER_NODE = 3_000_000;

  private final AttachedGame game;
  private final Inspection inspection;
  private final ReadOnlyObjectWrapper<List<GameNode>> tree = new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyObjectWrapper<List<Tweak>> values = new ReadOnlyObjectWrapper<>(List.of());
  private long askedAt = System.nanoTime();

  LiveNodes(AttachedGame game, Inspection inspection) {
    this.game = game;
    this.inspection = inspection;
    inspection.nodesProperty().subscribe((before, after) -> readSelected());
  }

  ReadOnlyObjectProperty<List<GameNode>> tree() {
    return tree.getReadOnlyProperty();
  }

  /** One for each property of the selected node. Empty if there is none, or the game lacks it. */
  public ReadOnlyObjectProperty<List<Tweak>> values() {
    return values.getReadOnlyProperty();
  }

  void listIfDue() {
    long pause = Math.max(LEAST_PAUSE_NANOS, PAUSE_NANOS_PER_NODE * tree.get().size());
    if (System.nanoTime() - askedAt > pause) {
      askedAt = System.nanoTime();
      game.ask(LiveLink::tree, this::show);
    }
  }

  void show(List<GameNode> nodes) {
    askedAt = System.nanoTime();
    tree.set(nodes);
    readSelected();
  }

  void forgetValues() {
    values.set(List.of());
  }

  private void readSelected() {
    Optional<NodeHandle> node = selected();
    if (node.isEmpty()) {
      forgetValues();
      return;
    }
    game.ask(
        link -> link.read(node.get()),
        read -> {
          if (node.equals(selected())) {
            values.set(read);
          }
        });
  }

  /** A capture's node stays that node, though the game may have another at its address by now. */
  private Optional<NodeHandle> selected() {
    List<Long> ids = inspection.nodes();
    GameShot capture = game.shelf().chosen().get();
    return ids.isEmpty()
        ? Optional.empty()
        : NodeHandle.find(
            capture == null ? tree.get() : capture.record().nodes(), ids.get(ids.size() - 1));
  }
}
