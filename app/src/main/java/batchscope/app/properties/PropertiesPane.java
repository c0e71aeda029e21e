package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.document.Document;
import batchscope.app.properties.model.EditedObjects;
import batchscope.app.properties.model.FieldGroup;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.InspectorPane;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The properties of a document's selected nodes or, with none selected, of its scene. */
final class PropertiesPane extends InspectorPane {
  /** Reading so many nodes' values waits its turn, and is then done once for a run of changes. */
  private static final int MANY_NODES = 1000;

  private final PauseTransition soon = new PauseTransition(Duration.millis(100));
  private final Document document;

  private final Label title = Controls.label("", Controls.HEADING);
  private final TextField search = new TextField();
  private final PropertyForm form;
  private @Nullable EditedObjects subject;

  /** {@code closed} has the titles of the folded groups, and is kept up to date. */
  PropertiesPane(Document document, AssetLibrary library, Set<String> closed) {
    super("properties", document.inspection());
    this.document = document;
    form = new PropertyForm(library, closed);
    getStylesheets()
        .add(requireNonNull(PropertiesPane.class.getResource("properties.css")).toExternalForm());
    soon.setOnFinished(event -> catchUp());
    title.setId("subject");
    search.setId("property-search");
    search.setPromptText("Find a property");
    search.textProperty().subscribe((before, after) -> rebuild());
    setTop(Controls.bar(PropertyRow.stretched(title), search));
    setCenter(Controls.scrolling(form));
  }

  @Override
  protected void refresh() {
    if (inspection.nodes().size() < MANY_NODES) {
      catchUp();
    } else {
      soon.play();
    }
  }

  private void catchUp() {
    if (document.scene().get() == null) {
      return;
    }
    EditedObjects now =
        EditedObjects.of(
            document.structure(),
            document.history(),
            document.viewState().keying(),
            document.selection());
    if (now.equals(subject)) {
      form.refresh();
    } else {
      subject = now;
      rebuild();
    }
    title.setText(now.title());
  }

  private void rebuild() {
    if (subject != null) {
      form.show(FieldGroup.of(subject, search.getText()), !search.getText().isBlank());
    }
  }
}
