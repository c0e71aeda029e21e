package batchscope.app.window;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.format.ccs.StudioProject;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The scenes of a Cocos Studio project. Choosing one opens it, and the one on show is marked. */
final class ProjectPane extends BorderPane {
  private final Path base;
  private final Workspace workspace;
  private final ListView<Path> list;

  ProjectPane(StudioProject project, Workspace workspace, Runnable showOverview) {
    this.workspace = workspace;
    base = commonFolder(project);
    setId("project");
    FilteredList<Path> scenes =
        new FilteredList<>(FXCollections.observableArrayList(project.scenes()));
    TextField search = new TextField();
    search.setPromptText("Search " + Formatting.count(project.scenes().size(), "scene"));
    search
        .textProperty()
        .subscribe(
            text -> scenes.setPredicate(scene -> folded(nameOf(scene)).contains(folded(text))));

    list = new ListView<>(scenes);
    list.setPlaceholder(new Label("No scene matches"));
    list.setCellFactory(unused -> new SceneCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, chosen) -> {
              Document open = workspace.document().get();
              // Searching moves the selection too.
              if (chosen != null
                  && !search.isFocused()
                  && (open == null || !open.file().equals(chosen))) {
                workspace.preview(chosen);
              }
            });
    search.textProperty().subscribe((before, after) -> list.getSelectionModel().clearSelection());
    search.setOnAction(
        event -> {
          list.requestFocus();
          list.getSelectionModel().selectFirst();
        });
    // The workspace outlasts this pane, so it is followed only while the pane is in the window.
    workspace
        .document()
        .flatMap(Document::place)
        .when(sceneProperty().isNotNull())
        .subscribe(place -> markShownScene());
    HBox.setHgrow(search, Priority.ALWAYS);
    HBox bar =
        Controls.bar(
            search,
            Controls.button(
                "show-overview",
                MaterialDesignV.VIEW_LIST_OUTLINE,
                "Project Overview: what each scene costs",
                showOverview));
    bar.setAlignment(Pos.CENTER_LEFT);
    setTop(bar);
    setCenter(list);
    if (!project.missing().isEmpty()) {
      Label missing =
          Controls.paragraph(
              Formatting.count(project.missing().size(), "scene") + " listed but not found",
              "missing");
      missing.setTooltip(
          new Tooltip(
              project.missing().stream().map(this::nameOf).collect(Collectors.joining("\n"))));
      setBottom(missing);
    }
  }

  /** A click on the marked row changes nothing, so no other than the shown scene may keep it. */
  private void markShownScene() {
    Document open = workspace.document().get();
    int row = open == null ? -1 : list.getItems().indexOf(open.file());
    if (row < 0) {
      list.getSelectionModel().clearSelection();
    } else {
      list.getSelectionModel().select(row);
    }
  }

  private String nameOf(Path scene) {
    return base.relativize(scene).toString();
  }

  /** A folder may hold several projects, each with a resource folder of its own. */
  private static Path commonFolder(StudioProject project) {
    Path common = project.resources();
    for (Path scene : project.scenes()) {
      while (!scene.startsWith(common) && common.getParent() != null) {
        common = common.getParent();
      }
    }
    return common;
  }

  private static String folded(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private final class SceneCell extends ListCell<Path> {
    SceneCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Path scene, boolean empty) {
      super.updateItem(scene, empty);
      setText(scene == null || empty ? null : nameOf(scene));
    }
  }
}
