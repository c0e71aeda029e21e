package batchscope.app.window;

import atlantafx.base.theme.Styles;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import java.util.function.Consumer;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;

/** A tab for each open document, with a mark while it is unsaved. */
final class DocumentTabs extends TabPane {

  private final Workspace workspace;
  private final Consumer<Document> close;
  private boolean following;

  DocumentTabs(Workspace workspace, Consumer<Document> close) {
    this.workspace = workspace;
    this.close = close;
    setId("documents");
    getStyleClass().add(Styles.DENSE);
    setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
    setFocusTraversable(false);
    workspace.documents().addListener((ListChangeListener<Document>) change -> follow());
    workspace.document().subscribe(unused -> follow());
    getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            tab -> {
              if (!following && tab != null) {
                workspace.select((Document) tab.getUserData());
              }
            });
  }

  private void follow() {
    following = true;
    getTabs().removeIf(tab -> !workspace.documents().contains((Document) tab.getUserData()));
    // Documents are only ever added at the end.
    workspace.documents().stream()
        .skip(getTabs().size())
        .map(this::tabOf)
        .toList()
        .forEach(getTabs()::add);
    getSelectionModel().select(workspace.documents().indexOf(workspace.document().get()));
    following = false;
  }

  private Tab tabOf(Document document) {
    Tab tab = new Tab();
    tab.setUserData(document);
    tab.textProperty().bind(document.caption());
    Tooltip place = new Tooltip();
    place.textProperty().bind(document.place());
    tab.setTooltip(place);
    tab.setOnCloseRequest(
        event -> {
          event.consume();
          close.accept(document);
        });
    return tab;
  }
}
