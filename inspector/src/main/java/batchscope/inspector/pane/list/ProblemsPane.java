package batchscope.inspector.pane.list;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Tweaks;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.VirtualRows;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.command.Source;
import batchscope.renderer.problem.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/**
 * The frame's problems, worst first: a row for each cause, which opens to its nodes. Choosing a row
 * selects them.
 */
public final class ProblemsPane extends InspectorPane {
  /**
   * @param member one of the group's problems, or null for the row of the whole group
   */
  private record Row(ProblemGroup group, @Nullable Problem member) {
    List<Problem> problems() {
      return member == null ? group.problems() : List.of(member);
    }

    boolean opens() {
      return member == null && group.problems().size() > 1;
    }
  }

  private final ListView<Row> list =
      Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "problems");
  private List<Problem> shown = List.of();

  /** By their codes, so that they stay open while their problems are put right one by one. */
  private final Set<String> opened = new HashSet<>();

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
    Controls.onKeys(
        list,
        KeyCombination.valueOf("Enter"),
        () -> toggle(list.getSelectionModel().getSelectedItem()));
    Supplier<String> selected =
        () ->
            text(
                list.getSelectionModel().getSelectedItems().stream()
                    .flatMap(row -> row.problems().stream())
                    .toList());
    Controls.onKeys(list, Controls.COPY, () -> Controls.copy(selected.get()));
    list.setContextMenu(
        new ContextMenu(
            Controls.copyItem("Copy", selected), Controls.copyItem("Copy All", () -> text(shown))));
    setCenter(list);
  }

  private void selectNode() {
    Row row = list.getSelectionModel().getSelectedItem();
    List<Long> nodes =
        row == null
            ? List.of()
            : row.problems().stream()
                .flatMap(each -> Stream.ofNullable(each.node()))
                .map(Source::id)
                .distinct()
                .toList();
    if (!nodes.isEmpty()) {
      inspection.selectNodes(nodes);
    }
  }

  private void toggle(@Nullable Row row) {
    if (row != null && row.group.problems().size() > 1) {
      if (!opened.remove(row.group.code())) {
        opened.add(row.group.code());
      }
      showRows();
      list.getSelectionModel().select(new Row(row.group, null));
    }
  }

  private void showRows() {
    List<Row> rows = new ArrayList<>();
    for (ProblemGroup group : ProblemGroup.of(shown)) {
      Row heading = new Row(group, null);
      rows.add(heading);
      if (heading.opens() && opened.contains(group.code())) {
        group.problems().forEach(problem -> rows.add(new Row(group, problem)));
      }
    }
    list.getSelectionModel().clearSelection();
    list.getItems().setAll(rows);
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
      showRows();
    }
  }

  private final class ProblemCell extends ListCell<Row> {
    private static final double SIDE_WIDTH = 150;
    private static final double ARROW_WIDTH = 16;

    ProblemCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      if (empty || row == null) {
        setGraphic(null);
      } else {
        setGraphic(row.member == null ? heading(row) : member(row.group, row.member));
      }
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

    private Node heading(Row row) {
      ProblemGroup group = row.group;
      Ikon icon =
          switch (group.severity()) {
            case ERROR -> MaterialDesignA.ALERT_CIRCLE_OUTLINE;
            case WARNING -> MaterialDesignA.ALERT_OUTLINE;
            case HINT -> MaterialDesignL.LIGHTBULB_OUTLINE;
          };
      Label subject =
          Controls.label(group.subject(), Controls.HEADING, "severity-" + group.severity());
      subject.setGraphic(new FontIcon(icon));
      subject.setAccessibleHelp(group.severity().toString());
      Label code = Controls.label(group.code(), Controls.MONO, Controls.MUTED);
      code.setMinWidth(USE_PREF_SIZE);
      return line(arrow(row), subject, group.summary(), code);
    }

    private Label arrow(Row row) {
      Label arrow = Controls.label("", "disclosure");
      if (row.opens()) {
        boolean open = opened.contains(row.group.code());
        arrow.setGraphic(
            new FontIcon(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT));
        Controls.tip(arrow, open ? "Hide the nodes (Enter)" : "Show the nodes (Enter)");
        arrow.setOnMouseClicked(event -> toggle(row));
      }
      return arrow;
    }

    /** A message that the heading has given in full is not repeated. */
    private static Node member(ProblemGroup group, Problem problem) {
      boolean alike =
          group.problems().stream().allMatch(each -> each.message().equals(problem.message()));
      return line(
          new Label(),
          Controls.label(nodeOf(problem), "member"),
          alike ? "" : problem.message(),
          new Label());
    }

    private static Node line(Label arrow, Label subject, String text, Label code) {
      arrow.setMinWidth(ARROW_WIDTH);
      subject.setMinWidth(SIDE_WIDTH);
      subject.setMaxWidth(SIDE_WIDTH);
      Label message = Controls.paragraph(text);
      message.setMaxWidth(Double.MAX_VALUE);
      HBox.setHgrow(message, Priority.ALWAYS);
      HBox side = new HBox(2, arrow, subject);
      side.setMinWidth(USE_PREF_SIZE);
      return new HBox(12, side, message, code);
    }
  }
}
