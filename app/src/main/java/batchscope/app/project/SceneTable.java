package batchscope.app.project;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import batchscope.app.project.ProjectSavings.After;
import batchscope.inspector.control.Controls;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.AssetPath;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** Every scene of a project, sortable by each of its costs. */
final class SceneTable extends TableView<SceneSummary> {
  private static final double THUMBNAIL_WIDTH = 88;
  private static final double THUMBNAIL_HEIGHT = 56;

  /** {@code open} is called on a double click or Enter. */
  SceneTable(OverviewModel model, Consumer<Path> open) {
    setId("overview-scenes");
    setFixedCellSize(THUMBNAIL_HEIGHT + 8);
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    setPlaceholder(new Label());
    addThumbnails();
    addColumn(
        "Scene", 280, scene -> AssetPath.folded(scene.name().text()), scene -> scene.name().text());
    addNumbers("Draws", scene -> (long) scene.drawCalls(), Formatting::whole);
    TableColumn<SceneSummary, SceneSummary> peak =
        addNumbers("Peak", scene -> (long) scene.peakDrawCalls(), Formatting::whole);
    addSavings("Could save", model, After::drawCalls);
    addSavings("Or on request", model, After::onRequest);
    addNumbers("Textures", SceneSummary::textureBytes, Formatting::bytes);
    addColumn("Problems", 200, SceneTable::weightOfProblems, SceneSummary::problemCounts);
    peak.setSortType(TableColumn.SortType.DESCENDING);
    model.survey.subscribe(
        survey -> {
          List<TableColumn<SceneSummary, ?>> order =
              getSortOrder().isEmpty() ? List.of(peak) : List.copyOf(getSortOrder());
          getItems().setAll(survey == null ? List.of() : survey.scenes());
          getSortOrder().setAll(order);
          sort();
        });
    model.savings.subscribe(
        () -> {
          sort();
          refresh();
        });
    setRowFactory(
        table -> {
          TableRow<SceneSummary> row = new TableRow<>();
          row.setOnMouseClicked(
              event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                  open.accept(row.getItem().file());
                }
              });
          return row;
        });
    Controls.onKeys(
        this,
        KeyCombination.valueOf("Enter"),
        () -> getSelectionModel().getSelectedItems().forEach(scene -> open.accept(scene.file())));
  }

  private void addSavings(String title, OverviewModel model, ToIntFunction<After> draws) {
    addNumbers(
        title,
        scene -> (long) requireNonNullElse(model.savedIn(scene, draws), -1),
        saved -> saved < 0 ? "" : saved == 0 ? "–" : Formatting.whole(saved));
  }

  /** One error outweighs any number of warnings, and one warning any number of hints. */
  private static long weightOfProblems(SceneSummary scene) {
    long weight = 0;
    for (Severity severity : Severity.values()) {
      weight = (weight << 20) + scene.problemCount(severity);
    }
    return weight;
  }

  private void addThumbnails() {
    TableColumn<SceneSummary, SceneSummary> column =
        add("", THUMBNAIL_WIDTH + 16, scene -> "", SceneTable::thumbnailOf);
    column.setSortable(false);
    column.setResizable(false);
    column.getStyleClass().add(Tweaks.ALIGN_CENTER);
  }

  private static @Nullable Node thumbnailOf(SceneSummary scene) {
    String png = scene.thumbnail();
    if (png == null) {
      return null;
    }
    ImageView view =
        new ImageView(
            new Image(
                new ByteArrayInputStream(Base64.getDecoder().decode(png)),
                2 * THUMBNAIL_WIDTH,
                2 * THUMBNAIL_HEIGHT,
                true,
                true));
    view.setFitWidth(THUMBNAIL_WIDTH);
    view.setFitHeight(THUMBNAIL_HEIGHT);
    view.setPreserveRatio(true);
    return view;
  }

  private TableColumn<SceneSummary, SceneSummary> addNumbers(
      String title, Function<SceneSummary, Long> value, Function<Long, String> text) {
    TableColumn<SceneSummary, SceneSummary> column =
        addColumn(title, 115, value, value.andThen(text));
    column.getStyleClass().add(Controls.NUMBER);
    return column;
  }

  private <K extends Comparable<K>> TableColumn<SceneSummary, SceneSummary> addColumn(
      String title,
      double width,
      Function<SceneSummary, K> key,
      Function<SceneSummary, String> text) {
    TableColumn<SceneSummary, SceneSummary> column = add(title, width, text, scene -> null);
    column.setComparator(Comparator.comparing(key));
    return column;
  }

  private TableColumn<SceneSummary, SceneSummary> add(
      String title,
      double width,
      Function<SceneSummary, String> text,
      Function<SceneSummary, @Nullable Node> graphic) {
    TableColumn<SceneSummary, SceneSummary> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setReorderable(false);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    column.setCellFactory(
        unused ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable SceneSummary scene, boolean empty) {
                super.updateItem(scene, empty);
                setText(scene == null ? null : text.apply(scene));
                setGraphic(scene == null ? null : graphic.apply(scene));
              }
            });
    getColumns().add(column);
    return column;
  }
}
