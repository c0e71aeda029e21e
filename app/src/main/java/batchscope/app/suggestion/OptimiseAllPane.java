package batchscope.app.suggestion;

import static java.util.Objects.requireNonNull;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import batchscope.app.dialog.Dialogs;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.change.ChangeKind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The choices of Optimise All, what it will change, and each scene before and after. */
final class OptimiseAllPane extends BorderPane {
  private final OptimiseAllModel model;
  private final Map<ChangeKind, Label> savings = new EnumMap<>(ChangeKind.class);
  private final VBox outcome = new VBox();
  private final Hyperlink code;
  private final Label status = Controls.paragraph("");
  private final ProgressBar progress = Controls.styled(new ProgressBar(), Styles.SMALL);
  private final Button apply = Controls.styled(new Button(), Styles.ACCENT);

  OptimiseAllPane(OptimiseAllModel model, Dialogs dialogs) {
    this.model = model;
    setId("optimise-all-pane");
    code =
        Controls.link(
            "",
            () ->
                dialogs
                    .chooseFolder("The Game's Code", null)
                    .ifPresent(folder -> model.code().set(List.of(folder))));
    code.setTooltip(new Tooltip("Choose the folder of the game's C++, Lua or JavaScript"));
    VBox choices = new VBox(Controls.label("Also, on request", Controls.HEADING));
    for (ChangeKind kind : ChangeKind.onRequest()) {
      CheckBox box = new CheckBox(kind.title());
      box.setId("also-" + kind.code());

      box.setTooltip(new Tooltip(kind.caveat()));
      box.selectedProperty().bindBidirectional(model.wants(kind));
      Label saving = Controls.label("", "saving");
      saving.setTooltip(new Tooltip("The draws that it saves once the other changes are made too"));
      savings.put(kind, saving);
      choices.getChildren().add(new HBox(box, new Spacer(), saving));
    }
    FactGrid text = new FactGrid();
    TextChoices.addTo(text, model.text(), dialogs);
    model.wants(ChangeKind.TEXT).subscribe(wanted -> Controls.show(text, wanted));
    FactGrid found = new FactGrid();
    found.addFact("Game's code", code);
    choices.getChildren().addAll(text, found, outcome);
    setLeft(
        Controls.styled(Controls.scrolling(Controls.styled(choices, "tool-choices")), "tool-side"));

    status.setId("optimise-all-status");
    apply.setId("apply-all");
    apply.setMinWidth(USE_PREF_SIZE);
    apply.setOnAction(event -> model.applyOrUndo());
    setBottom(Controls.styled(new HBox(progress, status, new Spacer(), apply), "tool-footer"));
    model.plan().subscribe(this::show);
    Stream.of(model.plan(), model.activity(), model.failure(), model.isApplied())
        .forEach(value -> value.subscribe(unused -> showStatus()));
  }

  private void showStatus() {
    ProjectPlan plan = model.plan().getValue();
    String activity = model.activity().getValue();
    String failure = model.failure().getValue();
    boolean isApplied = model.isApplied().getValue();
    Controls.show(progress, activity != null);
    apply.setText(isApplied ? "Undo" : "Apply");
    apply.setDisable(plan == null || plan.applied().isEmpty());
    status.pseudoClassStateChanged(Styles.STATE_DANGER, failure != null);
    if (failure != null || plan == null) {
      status.setText(Objects.requireNonNullElse(failure, Objects.requireNonNullElse(activity, "")));
    } else if (plan.applied().isEmpty()) {
      status.setText(
          plan.offers().isEmpty()
              ? "Nothing to gain at " + Formatting.count(plan.before(), "draw") + "."
              : "Draws %s if you tick each change that has a saving beside it."
                  .formatted(OptimizerWords.change(plan.before(), plan.onRequest())));
    } else {
      status.setText(
          "Draws %s, texture memory %s. %s %s."
              .formatted(
                  OptimizerWords.change(plan.before(), plan.after()),
                  OptimizerWords.memory(plan.bytesBefore(), plan.bytesAfter()),
                  isApplied ? "Wrote" : "Apply writes",
                  Formatting.count(plan.change().files().size(), "file")));
    }
  }

  private void show(@Nullable ProjectPlan plan) {
    outcome.getChildren().clear();
    savings.values().forEach(saving -> saving.setText(""));
    if (plan == null) {
      setCenter(
          Controls.emptyState(
              MaterialDesignA.AUTO_FIX,
              "Planning over all the scenes",
              "Nothing is changed until you apply it."));
      return;
    }
    code.setText(
        plan.code().isEmpty()
            ? "Not found. Choose…"
            : plan.code().stream()
                    .map(place -> String.valueOf(place.getFileName()))
                    .collect(Collectors.joining(", "))
                + "…");
    plan.offers()
        .forEach(
            offer ->
                requireNonNull(savings.get(offer.kind()))
                    .setText("−" + Formatting.whole(offer.saved())));
    addSection("Warnings", String.join("\n", plan.notes()));
    addSection("Could be noticed", OptimizerWords.caveats(plan.applied()));
    addSection("Left alone for the game's code", OptimizerWords.risks(plan.risks()));
    addSection("Published only as frames", String.join("\n", plan.framesOnly()));
    addSection("Files", String.join("\n", plan.change().describe()));

    TableView<ProjectPlan.Row> table = tableOf(plan);
    BorderPane pictures = new BorderPane();
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, row) -> {
              if (row != null) {
                model.compare(
                    row,
                    comparison ->
                        pictures.setCenter(
                            new PicturePairView(
                                comparison, row.saving().before(), row.saving().after())));
              }
            });
    table.getSelectionModel().selectFirst();
    SplitPane split = new SplitPane(table, pictures);
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(0.3);
    setCenter(split);
  }

  private void addSection(String title, String text) {
    if (!text.isEmpty()) {
      outcome
          .getChildren()
          .addAll(
              Controls.label(title, Controls.HEADING, "tool-section"), Controls.paragraph(text));
    }
  }

  private static TableView<ProjectPlan.Row> tableOf(ProjectPlan plan) {
    TableView<ProjectPlan.Row> table =
        Controls.styled(
            new TableView<>(FXCollections.observableArrayList(plan.rows())),
            Styles.DENSE,
            Tweaks.EDGE_TO_EDGE);
    table.setId("planned-scenes");
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    addColumn(table, "Scene", 300, row -> row.saving().file());
    addColumn(
        table,
        "Draws",
        90,
        row -> OptimizerWords.change(row.saving().before(), row.saving().after()));
    addColumn(
        table,
        "At the peak",
        100,
        row -> OptimizerWords.change(row.saving().peakBefore(), row.saving().peakAfter()));
    addColumn(
        table,
        "Textures it loads",
        170,
        row -> OptimizerWords.memory(row.saving().bytesBefore(), row.saving().bytesAfter()));
    addColumn(table, "Picture", 90, row -> row.looksDifferent() ? "Changes" : "Same");
    return table;
  }

  private static void addColumn(
      TableView<ProjectPlan.Row> table,
      String title,
      int width,
      Function<ProjectPlan.Row, String> text) {
    TableColumn<ProjectPlan.Row, String> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(text.apply(cell.getValue())));
    table.getColumns().add(column);
  }
}
