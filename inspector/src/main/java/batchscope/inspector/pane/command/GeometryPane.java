package batchscope.inspector.pane.command;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.text.Formatting;
import java.util.function.IntToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The selected command's vertices, before and after its MV, and its indices. */
public final class GeometryPane extends InspectorPane {
  private final RowTable vertices = new RowTable("vertices");
  private final RowTable indices = new RowTable("indices");
  private final SplitPane tables = new SplitPane(vertices, indices);
  private @Nullable FrameCommand shown;
  private @Nullable CommandShape shape;

  public GeometryPane(Inspection inspection) {
    super("geometry-pane", inspection);
    vertices.column("Vertex", 60, Integer::toString, Controls.NUMBER);
    coordinate("x", row -> vertex(row).x());
    coordinate("y", row -> vertex(row).y());
    coordinate("z", row -> vertex(row).z());
    coordinate("MV x", row -> shape().world(row).x);
    coordinate("MV y", row -> shape().world(row).y);
    coordinate("MV z", row -> shape().world(row).z);
    vertices.column(
        "Colour",
        110,
        row -> Formatting.color(vertex(row).color()),
        row -> swatch(vertex(row).color()),
        Controls.MONO);
    vertices.column("u", 80, row -> Formatting.fixed(vertex(row).u(), 5), Controls.NUMBER);
    vertices.column("v", 80, row -> Formatting.fixed(vertex(row).v(), 5), Controls.NUMBER);
    vertices.setOnPick(inspection::markVertex);
    vertices.setPlaceholder(Controls.label("No vertices", Controls.MUTED));
    indices.column("Index", 60, Integer::toString, Controls.NUMBER);
    indices.column(
        "Vertex", 60, row -> Integer.toString(shape().geometry().index(row)), Controls.NUMBER);
    indices.setOnPick(row -> inspection.markVertex(shape().geometry().index(row)));
    indices.setPlaceholder(Controls.label("No indices", Controls.MUTED));
    tables.setDividerPositions(0.85);
  }

  private void coordinate(String title, IntToDoubleFunction value) {
    vertices.column(
        title, 80, row -> Formatting.fixed(value.applyAsDouble(row), 2), Controls.NUMBER);
  }

  private static Node swatch(int color) {
    return Controls.styled(new Rectangle(10, 10, Controls.color(color)), "swatch");
  }

  private CommandShape shape() {
    return requireNonNull(shape);
  }

  private Vertex vertex(int index) {
    return shape().geometry().vertex(index);
  }

  @Override
  protected void refresh() {
    FrameCommand command = inspection.selected();
    if (command == null) {
      setCenter(Controls.noCommand());
    } else if (command.draw() == null) {
      setCenter(
          Controls.emptyState(
              MaterialDesignV.VECTOR_TRIANGLE, "No geometry", "This command makes no draw call."));
    } else if (command.knownMaterial() == null) {
      setCenter(Controls.notCaptured("No geometry"));
    } else {
      if (!command.equals(shown)) {
        shown = command;
        shape = new CommandShape(command.frame(), command.index());
        vertices.fill(shape.geometry().vertexCount());
        indices.fill(shape.geometry().count());
        indices.follow(-1);
      }
      vertices.follow(inspection.vertex());
      setCenter(tables);
    }
  }
}
