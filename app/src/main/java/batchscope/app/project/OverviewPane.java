package batchscope.app.project;

import atlantafx.base.theme.Styles;
import batchscope.app.action.UiAction;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.project.ArtAudit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A project's scenes with their costs, and the images that it could do without. */
final class OverviewPane extends BorderPane {
  /**
   * @param open shows a scene in the main window
   * @param actions become buttons, which wait for the survey
   */
  OverviewPane(OverviewModel model, Consumer<Path> open, List<UiAction> actions) {
    setId("overview");
    InspectorPane.style(this);
    Label totals = Controls.label("", Controls.HEADING);
    totals.setId("overview-totals");
    totals
        .textProperty()
        .bind(Bindings.createStringBinding(model::totals, model.survey, model.savings));
    HBox top =
        Controls.bar(
            stretched(totals),
            Controls.button(
                "overview-refresh",
                MaterialDesignR.REFRESH,
                "Count again, as the scenes are saved now",
                model::refresh));
    for (UiAction action : actions) {
      Button button = Controls.styled(new Button(action.text().getValue()), Styles.SMALL);
      button.setId("overview-" + action.id());
      button.setMinWidth(USE_PREF_SIZE);
      button.setOnAction(event -> action.run());
      button.disableProperty().bind(model.survey.isNull());
      top.getChildren().add(button);
    }
    TabPane tabs =
        Controls.styled(
            new TabPane(
                new Tab("Scenes", new SceneTable(model, open)),
                unusedImages(model),
                duplicateImages(model)),
            Styles.DENSE);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    setTop(top);
    setCenter(tabs);
    setBottom(status(model));
  }

  private static Node status(OverviewModel model) {
    Label text = Controls.label("", Controls.MUTED);
    text.setId("overview-status");
    text.textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    Stream.of(
                            model.activity().getValue(),
                            model.message.get(),
                            "Double-click a scene to open it. A texture that scenes share counts once in the total.")
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow(),
                model.activity(),
                model.message));
    Button cancel = Controls.styled(new Button("Cancel"), Styles.SMALL);
    cancel.setOnAction(event -> model.cancel());
    cancel.visibleProperty().bind(model.activity().map(activity -> true).orElse(false));
    return Controls.bar(stretched(text), cancel);
  }

  private static Label stretched(Label label) {
    label.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(label, Priority.ALWAYS);
    return label;
  }

  private static Tab unusedImages(OverviewModel model) {
    return imageTab(
        "Unused images",
        "overview-unused",
        "No scene uses these, but the game's code may load them.",
        "Size",
        model,
        art ->
            art.unused().stream()
                .map(image -> Map.entry(image.name().text(), image.bytes()))
                .toList());
  }

  private static Tab duplicateImages(OverviewModel model) {
    return imageTab(
        "Duplicate images",
        "overview-duplicates",
        "The files in a row are the same. Each is a texture of its own, and splits batches.",
        "Spare",
        model,
        art ->
            art.duplicates().stream()
                .map(
                    group ->
                        Map.entry(
                            group.stream()
                                .map(image -> image.name().text())
                                .collect(Collectors.joining(",  ")),
                            ArtAudit.wastedBytes(group)))
                .toList());
  }

  private static Tab imageTab(
      String title,
      String id,
      String explanation,
      String sizeTitle,
      OverviewModel model,
      Function<ArtAudit, List<Map.Entry<String, Long>>> rowsOf) {
    List<Map.Entry<String, Long>> rows = new ArrayList<>();
    RowTable table = new RowTable(id);
    table.column("Image", 800, row -> rows.get(row).getKey());
    table.column(
        sizeTitle, 100, row -> Formatting.bytes(rows.get(row).getValue()), Controls.NUMBER);
    table.setPlaceholder(Controls.label("There are none.", Controls.MUTED));
    Tab tab =
        new Tab(
            title,
            new BorderPane(
                table,
                Controls.bar(Controls.label(explanation, Controls.MUTED)),
                null,
                null,
                null));
    model.survey.subscribe(
        survey -> {
          if (survey != null) {
            rows.clear();
            rows.addAll(rowsOf.apply(survey.art()));
            table.fill(rows.size());
            tab.setText(title + " (" + Formatting.whole(rows.size()) + ")");
          }
        });
    return tab;
  }
}
