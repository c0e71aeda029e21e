package batchscope.app.viewport;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.inspector.analysis.shape.LineSegment;
import batchscope.inspector.control.ViewTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.jspecify.annotations.Nullable;

/** A line around the selected command, with a dark edge that keeps it visible on any picture. */
final class SelectionOutline extends Group {
  private final Path halo = new Path();
  private final Path line = new Path();
  private @Nullable FrameCommand outlined;
  private List<LineSegment> segments = List.of();

  SelectionOutline() {
    halo.getStyleClass().add("outline-halo");
    line.getStyleClass().add("outline");
    getChildren().addAll(halo, line);
    setManaged(false);
    setMouseTransparent(true);
  }

  void show(@Nullable FrameCommand command, ViewTransform view) {
    if (!Objects.equals(command, outlined)) {
      outlined = command;
      segments =
          command == null
              ? List.of()
              : new CommandShape(command.frame(), command.index()).outline();
    }
    List<PathElement> path = new ArrayList<>();
    for (LineSegment segment : segments) {
      Point2D from = view.toViewport(segment.x1(), segment.y1());
      Point2D to = view.toViewport(segment.x2(), segment.y2());
      path.add(new MoveTo(from.getX(), from.getY()));
      path.add(new LineTo(to.getX(), to.getY()));
    }
    halo.getElements().setAll(path);
    line.getElements().setAll(path);
  }
}
