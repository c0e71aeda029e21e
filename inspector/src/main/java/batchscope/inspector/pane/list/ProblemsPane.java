package batchscope.inspector.pane.list;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Tweaks;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.VirtualRows;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.problem.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The frame's problems, worst first. Choosing one selects its node. */
public final class ProblemsPane extends InspectorPane {
  private final ListView<Problem> list =
      Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "problems");
  private List<Problem> shown = List.of();

  public ProblemsPane(Inspection inspection) {
    super("problems-pane", inspection);
    list.setId("problem-rows");
    list.setCellFactory(unused -> new ProblemCell());
    list.setPlaceholder(
        Controls.emptyState(
            MaterialDesignC.CHECK_CIRCLE_OUTLINE,
            "No problems",
            "Missing files, wasted draw calls and engine traps would be listed here."));
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener((property, before, after) -> selectNode());
    // The selection may have moved elsewhere since this row was chosen.
    list.setOnMouseClicked(event -> selectNode());
    Supplier<String> selected = () -> text(list.getSelectionModel().getSelectedItems());
    Controls.onKeys(list, Controls.COPY, () -> Controls.copy(selected.get()));
    list.setContextMenu(
        new ContextMenu(
            Controls.copyItem("Copy", selected),
            Controls.copyItem("Copy All", () -> text(list.getItems()))));
    setCenter(list);
  }

  private void selectNode() {
    Problem problem = list.getSelectionModel().getSelectedItem();
    if (problem != null && problem.node() != null) {
      inspection.selectNodes(List.of(problem.node().id()));
    }
  }

  private static String nodeOf(Problem problem) {
    return problem.node() == null ? "whole scene" : problem.node().label();
  }

  private static String text(List<Problem> problems) {
    return problems.stream()
        .map(
            each ->
                String.join(
                    "\t", each.severity().toString(), each.code(), nodeOf(each), each.message()))
        .collect(joining("\n"));
  }

  @Override
  protected void refresh() {
    if (!shown.equals(inspection.problems())) {
      shown = inspection.problems();
      list.getSelectionModel().clearSelection();
      list.getItems()
          .setAll(shown.stream().sorted(Comparator.comparing(Problem::severity)).toList());
    }
  }

  private static final class ProblemCell extends ListCell<Problem> {
    private static final double SIDE_WIDTH = 150;

    ProblemCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Problem problem, boolean empty) {
      super.updateItem(problem, empty);
      setGraphic(empty || problem == null ? null : row(problem));
    }

    /** A cell asks its graphic for a height without offering a width, so text would not wrap. */
    @Override
    protected double computePrefHeight(double width) {
      Node row = getGraphic();
      double inside =
          (width > 0 ? width : getListView().getWidth()) - snappedLeftInset() - snappedRightInset();
      return row == null
          ? VirtualRows.HEIGHT
          : row.prefHeight(inside) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
      super.layoutChildren();
      if (getGraphic() != null) {
        getGraphic()
            .resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                getWidth() - snappedLeftInset() - snappedRightInset(),
                getHeight() - snappedTopInset() - snappedBottomInset());
      }
    }

    private static Node row(Problem problem) {
      Ikon icon =
          switch (problem.severity()) {
            case ERROR -> MaterialDesignA.ALERT_CIRCLE_OUTLINE;
            case WARNING -> MaterialDesignA.ALERT_OUTLINE;
            case HINT -> MaterialDesignL.LIGHTBULB_OUTLINE;
          };
      Label node =
          Controls.label(nodeOf(problem), Controls.HEADING, "severity-" + problem.severity());
      node.setGraphic(new FontIcon(icon));
      node.setAccessibleHelp(problem.severity().toString());
      node.setMinWidth(SIDE_WIDTH);
      node.setMaxWidth(SIDE_WIDTH);
      Label message = Controls.paragraph(problem.message());
      message.setMaxWidth(Double.MAX_VALUE);
      HBox.setHgrow(message, Priority.ALWAYS);
      Label code = Controls.label(problem.code(), Controls.MONO, Controls.MUTED);
      code.setMinWidth(USE_PREF_SIZE);
      return new HBox(12, node, message, code);
    }
  }
}
