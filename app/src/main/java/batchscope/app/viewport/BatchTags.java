package batchscope.app.viewport;

import batchscope.inspector.analysis.overlay.OverlayLegend;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.ViewTransform;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The batches' numbers on the picture. One that would hide another waits for a closer zoom. */
final class BatchTags extends Group {
  /** The room that a number of three digits needs. */
  private static final double WIDTH = 32;

  private static final double HEIGHT = 17;

  private List<OverlayLegend.Tag> tags = List.of();

  BatchTags() {
    setId("batch-tags");
    setManaged(false);
    setMouseTransparent(true);
  }

  void show(List<OverlayLegend.Tag> newTags, ViewTransform view) {
    if (!newTags.equals(tags)) {
      tags = newTags;
      getChildren().setAll(tags.stream().map(BatchTags::chip).toList());
    }
    List<Rectangle2D> taken = new ArrayList<>();
    for (int i = 0; i < tags.size(); i++) {
      Point2D at = view.toViewport(tags.get(i).x(), tags.get(i).y());
      Rectangle2D room =
          new Rectangle2D(
              Math.rint(at.getX() - WIDTH / 2), Math.rint(at.getY() - HEIGHT / 2), WIDTH, HEIGHT);
      Node chip = getChildren().get(i);
      chip.relocate(room.getMinX(), room.getMinY());
      chip.setVisible(taken.stream().noneMatch(room::intersects));
      if (chip.isVisible()) {
        taken.add(room);
      }
    }
  }

  private static Node chip(OverlayLegend.Tag tag) {
    StackPane centred = new StackPane(BatchChip.of(tag.draw()));
    centred.setPrefSize(WIDTH, HEIGHT);
    return centred;
  }
}
